# Steps that several areas use, as "- use: name".
fixes:
  read-previous-log:
    kind: check
    summary:
      en: Read the log of the run that failed, and its exit code. The current run's log is often still empty.
      zh: 查看上一次失败运行的日志和退出码；当前这次运行的日志往往还是空的。
    commands:
      - kubectl -n {{namespace}} logs {{pod}}[[ -c {{container}}]] --previous
      - kubectl -n {{namespace}} describe pod {{pod}}
  read-pod-events:
    kind: check
    summary:
      en: Read the pod's events. The first warning usually names the cause.
      zh: 查看 Pod 的事件，第一条警告通常就是原因。
    commands:
      - kubectl -n {{namespace}} describe pod {{pod}}
  verify-pod-starts:
    kind: verify
    summary:
      en: Confirm that the pod becomes Ready.
      zh: 确认 Pod 变为 Ready。
    commands:
      - kubectl -n {{namespace}} get pods --watch
