mkdir deploy
settings > deploy/m.yaml
fails "$APPLY"
follow "Look for the file" 'grep deploy/m.yaml printed.log; cp deploy/m.yaml .'
cured
