mkdir -p common/templates
printf 'apiVersion: v2\nname: common\ntype: library\nversion: 1.0.0\n' > common/Chart.yaml
settings "{a: '{{ include \"common.name\" . }}'}" | chart "dependencies: [{name: common, version: '*', repository: 'file://../common'}]"
helm dependency update ./chart
echo '{{ define "common.name" }}web{{ end }}' > common/templates/_name.tpl
fails "$INSTALL"
fix "Refresh the dependencies"
cured
