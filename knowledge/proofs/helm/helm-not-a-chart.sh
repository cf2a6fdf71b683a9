settings | chart
where=./chart/templates
fails 'helm -n $NS install web $where'
follow "Give the directory" 'where=$(dirname "$(cat printed.log)")'
cured
