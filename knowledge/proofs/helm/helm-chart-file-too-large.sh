settings | chart
truncate -s 6M chart/dump.bin
fails "$INSTALL"
follow "List it in" "echo dump.bin > chart/.helmignore"
cured release=web
