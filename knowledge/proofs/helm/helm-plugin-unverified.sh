mkdir plugin
printf 'name: hello\nversion: 1.0.0\ncommand: echo\n' > plugin/plugin.yaml
git -C plugin init
git -C plugin add .
git -C plugin -c user.name=proof -c user.email=proof@example.com commit -m plugin
git clone --bare plugin charts/plugin.git
git -C charts/plugin.git update-server-info
certify IP:127.0.0.1 1
export GIT_SSL_CAINFO=$PWD/ca.crt
fails "helm plugin list | grep hello || helm plugin install $WEBHOOK/charts/plugin.git"
fix "skip the check" "url=$WEBHOOK/charts/plugin.git"
cured
