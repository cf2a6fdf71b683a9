settings | chart
sed -i /^version/d chart/Chart.yaml
fails "$INSTALL"
echo 'version: 1.0.0' >> chart/Chart.yaml
follow "Add the field" true
cured
