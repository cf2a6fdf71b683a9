fails "kubectl get gadgets"
crd | sed 's/idget/adget/g; s/wadget/gadget/g; s/Wadget/Gadget/' | apply
eventually "kubectl api-resources | grep gadgets"
follow "install the CRDs" true
cured
