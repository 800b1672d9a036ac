### Mails for organisers.

## The answer to an organiser's commands.

report-listing-subject = The latest results
report-subject = What was done
report-no-results = There are no results yet.
report-results = These are the latest results.
report-done = It is done.
report-partly-done = Some of it is done, and some is not.

# A heading above the commands that were refused.
report-left-out = Left out

## The answers to “members” and “status”.

roster-subject = The members

roster-count = { $count ->
    [one] The club has { $count } member.
   *[other] The club has { $count } members.
}

status-subject = What needs attention
status-all-well = Nothing needs your attention.
status-attention = This needs your attention.
status-failing-address = Mail to { $name } at { $address } is failing.

## A member's words that held no command.

forwarded-subject = A message from { $name }
forwarded = { $name } wrote something that needs a person.
forwarded-how-to-answer = To answer, write to { $address }. A reply to this mail does not reach them.
forwarded-unproven = It did not answer a mail of ours, so we cannot be sure who wrote it.

## The ratings could not be refreshed.

ratings-stale-subject = The ratings could not be refreshed
ratings-stale = The ECF's rating list could not be read, so the old ratings stay.
ratings-stale-retrying = We keep trying, at least once a day, and will not write again about this month's list.

## Mail to a member is failing.

failing-subject = Mail to { $name } is failing
failing = Our mail is not reaching { $name }.
failing-server-said = The server for { $address } said:
failing-no-games = No game is at risk.
failing-games = These games are affected. Each clock stops if a warning fails to arrive (rule C11).
failing-remedy = Please reach them some other way, and correct the address if it is wrong.

## A clock stands still because a warning has not arrived.

unwarned-subject = The clock of { $name } stands still in game { $game }
unwarned = Mail between the club and { $name } is not getting through.
unwarned-since = So that they do not lose unwarned, their clock in game { $game } against { $opponent } has stood still since { $since } (rule C11).
unwarned-server-said = The mail server said:
unwarned-remedy = Please tell { $name } some other way that it is their move, and then reply “release game { $game }”.
unwarned-reminders = The clock also runs again when a mail reaches them, or when they write. Until then we will remind you each week.

## Trouble with the mail provider or the server.

provider-subject = Some of our mail is being refused
provider-refusing = The club's mail provider is refusing some of our mail.
provider-said = It said:
provider-retrying = We keep trying, and nobody loses time meanwhile. If the fault is with one member's address, we will write again to say whose.
alarm-subject = The server needs attention
alarm = Please pass this on to whoever looks after the club's server.

## A mail was set aside. $reason is a clause that the server gives.

unhandled-subject = A mail could not be handled
unhandled-from = A mail from { $from } could not be handled.
unhandled = A mail could not be handled.
unhandled-reason = The reason is that { $reason }. Nothing in it was done.

# The quoted words are a shell command, and are not translated.
unhandled-kept = It is kept whole in the store's folder, as { $file }. Whoever looks after the server can have it read again with “pawnpost set-aside”.

unhandled-in-mailbox = It is still in the club's mailbox.
