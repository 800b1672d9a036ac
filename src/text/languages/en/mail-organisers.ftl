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

## Mail from people who are not members.

strangers-subject = Mail from outside the club
strangers = { $count ->
    [one] Somebody has written from an address that is no member's. We have not answered.
   *[other] { $count } people have written from addresses that are no member's. We have not answered.
}
stranger-heading = Sender { $number }
stranger-named = { $wants_to_join ->
    [yes] { $name }, at { $address }, asks on the website to join the club.
   *[no] { $name } wrote from { $address }:
}
stranger-unnamed = Somebody wrote from { $address }:
stranger-may-be = This may be the member { $name }.
reply-admit = admit { $number }
reply-admit-as = admit { $number } as …
reply-admit-meaning = adds them as a new member, and welcomes them
reply-recognise = sender { $number } is { $name }
reply-recognise-meaning = adds the address to that member's
strangers-left-out = { $count ->
    [one] There was no room for one more mail, which has not been kept.
   *[other] There was no room for { $count } more mails, which have not been kept.
}
strangers-beware = Those replies are carried out at once. Anybody can put a name on a mail, and an added address can move in that member's games, so ask them first if you are in doubt. To answer a sender, write to their address; a reply to this mail does not reach them.

## A member who has stopped answering.

silent-subject = { $name } has gone silent
silent = { $name } has not moved in any game since { $since }.
silent-why = They have been warned, and will lose on time if nothing happens. You may want to find out whether they are well.
silent-phone = Their phone number is { $phone }.
reply-suspend = suspend
reply-suspend-meaning = stops all their clocks at once, until they move or you resume them
reply-suspend-from = suspend { $name } from { $since }
reply-suspend-from-meaning = does that, and gives back the time and the penalties since then

## Matches that are near their deadlines.

unplayed-subject = Matches still to be played
unplayed-weekly = The players have been warned. We write to you about unplayed matches at most once a week.
stranger-is-junior = They have ticked that they are under 18, so they would be added as a junior.
stranger-may-be-junior = “{ $hint }” may mean that this is a junior, whose surname is kept off the public pages.
reply-admit-junior = { $is_named ->
    [yes] admit junior { $number }
   *[no] admit junior { $number } as …
}
reply-admit-junior-meaning = adds them as a junior, and welcomes them
reply-admit-adult = { $is_named ->
    [yes] admit adult { $number }
   *[no] admit adult { $number } as …
}
reply-admit-adult-meaning = adds them as an adult, and welcomes them
forwarded-no-leave = { $name } has no leave booked for today, so their clocks are running.
