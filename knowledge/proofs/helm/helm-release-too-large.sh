settings | chart
head -c 1200000 /dev/urandom > chart/dump.bin
fails "$INSTALL"
follow "Find the large files" "grep -o dump.bin printed.log > chart/.helmignore"
cured
