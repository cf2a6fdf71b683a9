node a
pod "$MOUNT" | tee m.yaml | apply
unschedulable
follow "Create the claim beside the pod" bound_claim
retry "kubectl get pvc data | grep Bound"
cured
