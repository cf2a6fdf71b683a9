# on: 1.21 1.34
kubectl create cronjob web --image=web --schedule='0 0 3 * * *' --dry-run=client -o yaml > m.yaml
fails "$APPLY"
follow "Write five fields" "sed -i 's/schedule: .*/schedule: \"0 3 * * *\"/' m.yaml"
cured
