on:
  issues: {types: [opened, edited, reopened, assigned]}
  issue_comment: {types: [created, edited]}
permissions: {issues: write, contents: read}
concurrency: faultline-${{ github.event.issue.number }}
jobs:
  faultline:
    runs-on: ubuntu-latest
    steps:
      - uses: faultline-bot/faultline@main
