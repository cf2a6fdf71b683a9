apiVersion: v2
name: faultline
description: A bot that names the likely cause of a Kubernetes failure, on GitHub and in Slack.
type: application
version: 0.1.0
appVersion: 0.1.0
kubeVersion: ">=1.23.0-0"
home: https://github.com/faultline-bot/faultline
