fails "kubectl -n $NS --as=$NS@example.com get pods"
fix "can grant just this permission."
cured
fails "kubectl --as=$NS@example.com get nodes"
fix "run the cluster-wide part"
cured
# Another user with the same denial needs a binding of another name.
fails "kubectl --as=$NS-b@example.com get nodes"
fix "run the cluster-wide part"
cured
