# Jobs that give up, and CronJobs that do not start.
area: workload
rules:
  - id: job-backoff-limit
    role: symptom
    title: a Job's pods kept failing
    match:
      any: [BackoffLimitExceeded, job has reached the specified backoff limit]
    cause: >-
      The Job ran out of retries, which says nothing of why its pods failed. With `restartPolicy: OnFailure` the pod is then deleted along with its log; `Never` keeps it.
    ask:
      - missing: logs
        question: What do the Job's pods log? Please paste the output of `kubectl -n {{namespace}} logs job/<job>`.
    links: [&jobs 'https://kubernetes.io/docs/concepts/workloads/controllers/job/']
    examples:
      match: ['Warning  BackoffLimitExceeded  5s  job-controller  Job has reached the specified backoff limit']
      miss: ['backoffLimit: 6']

  - id: job-deadline-exceeded
    general: true
    title: the Job or pod ran for longer than its `activeDeadlineSeconds`
    match:
      any: ['job was active longer than specified deadline', 'pod was active on the node longer than the specified deadline']
    explains: [container-sigkilled]
    cause: >-
      At the deadline the pods are ended, whatever retries remain. A Job's clock also runs while its pods are pending or pulling images,
      so the work may have been slow, or may never have begun.
    fixes:
      - kind: check
        summary: Run it again and see where the time goes.
        commands:
          - kubectl -n {{namespace}} get events --sort-by=.lastTimestamp
      - kind: manifest
        summary: If it was making progress, raise `activeDeadlineSeconds` and recreate it.
    links: [*jobs]
    examples:
      match: ['Warning  DeadlineExceeded  5s  job-controller  Job was active longer than specified deadline']
      miss: ['activeDeadlineSeconds: 600']

  - id: cronjob-missed-starts
    confidence: high
    title: the CronJob has missed more than 100 of its start times
    match:
      any:
        - too many missed start time
        - 'set or decrease \.spec\.startingDeadlineSeconds'
    cause: >-
      The controller counts the runs missed since the last one, which mount up during a suspension, an outage, a clock jump or a long run under `concurrencyPolicy: Forbid`.
      Past 100, older releases stop scheduling the CronJob; current ones only warn.
    fixes:
      - kind: manifest
        summary: Set `startingDeadlineSeconds`, so that only that recent window is counted.
        commands:
          - kubectl -n {{namespace}} patch cronjob <name> -p '{"spec":{"startingDeadlineSeconds":300}}'
      - kind: verify
        summary: LAST SCHEDULE should move on at the next run.
        commands:
          - kubectl -n {{namespace}} get cronjobs
    links: [https://kubernetes.io/docs/concepts/workloads/controllers/cron-jobs/]
    examples:
      match:
        - 'Cannot determine if job needs to be started: too many missed start time (> 100). Set or decrease .spec.startingDeadlineSeconds or check clock skew'
        - 'Set or decrease .spec.startingDeadlineSeconds or check clock skew'
      miss: ['startingDeadlineSeconds: 200']
