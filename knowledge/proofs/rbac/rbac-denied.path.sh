fails "kubectl $AS get --raw /metrics"
fix "grant just this path"
cured
denied $AS get --raw /debug/pprof/
