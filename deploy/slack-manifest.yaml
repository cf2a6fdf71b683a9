# Create the app from this at https://api.slack.com/apps. docs/slack.md has the steps.
display_information:
  name: Faultline
  description: Names the likely cause of a Kubernetes failure, and its fix.
features:
  bot_user:
    display_name: Faultline
  app_home:
    messages_tab_enabled: true
    messages_tab_read_only_enabled: false
  slash_commands:
    - command: /faultline
      description: Diagnose a Kubernetes error or log
      usage_hint: "[error or log | issue URL | explain RULE | queue | help]"
      should_escape: true
  shortcuts:
    - name: Diagnose this
      type: message
      callback_id: diagnose
      description: Find the likely cause of the error in this message
oauth_config:
  scopes:
    bot:
      - app_mentions:read
      - channels:history # to read a thread that it is asked about
      - chat:write
      - commands
      - files:read
      - groups:history # the same, in private channels
      - im:history
settings:
  socket_mode_enabled: true
  interactivity:
    is_enabled: true
  event_subscriptions:
    bot_events:
      - app_mention
      - message.channels
      - message.groups
      - message.im
