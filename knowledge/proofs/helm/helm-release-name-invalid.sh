settings | chart
release=My_App
fails 'helm install $release ./chart'
follow "Shorten or clean the name" release=my-app
cured
