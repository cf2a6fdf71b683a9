fails "kubectl neat"
mkdir -p .krew/bin
printf '#!/bin/sh\n' > .krew/bin/kubectl-neat
chmod +x .krew/bin/kubectl-neat
follow "Install the plugin" 'eval "$(commands_of "Install the plugin")"'
cured
