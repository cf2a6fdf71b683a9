pod "initContainers: [{name: proxy, image: proxy, readinessProbe: {tcpSocket: {port: 80}}}]" > m.yaml
fails "$APPLY"
follow "Otherwise set" "sed -i 's/image: proxy,/& restartPolicy: Always,/' m.yaml"
cured
