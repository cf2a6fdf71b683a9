flags=--short
fails 'kubectl version $flags'
follow "Leave out" flags=
cured
