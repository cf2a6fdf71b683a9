mkdir common
printf 'apiVersion: v2\nname: common\nversion: 1.0.0\n' > common/Chart.yaml
settings | chart "dependencies: [{name: common, version: 1.0.0, repository: 'file://../common'}]"
fails "$INSTALL"
fix "Fetch them"
cured
