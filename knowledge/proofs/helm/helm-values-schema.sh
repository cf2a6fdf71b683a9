settings | chart
echo '{"properties": {"replicas": {"type": "integer"}}}' > chart/values.schema.json
echo "replicas: two" > values.yaml
fails "$INSTALL"
follow "Correct those keys" "echo 'replicas: 2' > values.yaml" version=1.0.0
cured
