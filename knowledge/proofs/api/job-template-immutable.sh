# on: 1.21 1.34
job() { object batch/v1 Job setup "spec: {template: {spec: {restartPolicy: Never, containers: [{name: setup, image: 'setup:$1'}]}}}"; }
job 1 | apply
job 2 > m.yaml
fails "$APPLY"
fix "delete the old Job"
cured
