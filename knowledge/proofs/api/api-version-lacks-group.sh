workload Deployment | sed 's|apps/v1|v1|' > m.yaml
fails "$APPLY"
follow "Copy the kind" 'sed -i "s|^apiVersion: .*|apiVersion: $(grep -o "apps/v1" printed.log)|" m.yaml'
cured
