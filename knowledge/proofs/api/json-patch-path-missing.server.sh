# on: 1.21 1.34
kubectl create configmap settings
echo '[{"op": "add", "path": "/metadata/labels/team", "value": "a"}]' > patch.json
fails "kubectl patch configmap settings --type=json --patch-file patch.json"
follow "Add the parent map" "sed -i 's|^.|[{\"op\": \"add\", \"path\": \"/metadata/labels\", \"value\": {}}, |' patch.json"
cured
