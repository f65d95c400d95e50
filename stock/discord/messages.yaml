discord:
  line: "[{channel}] {name} (Discord): {text}"
  attachment: (an attachment)
  stopped: "The Discord bridge has stopped until the next reload: {reason}"
  unreachable: "The Discord bridge cannot get through, and will try again: {reason}"
  dropped: "Discord did not take a message: {reason}"
  unlisted: the setting http.hosts must list the host of {url}
  refused: Discord answered with status {status}. Check the bot's token, the channel's id and the bot's permissions
  no_channel: data/channels.yaml has no channel "{channel}" that every player can hear
