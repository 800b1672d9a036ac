### Answers to a mail that has changed nothing.

## A refusal. The reasons themselves are in the refusals files.

tag-which = Which did you mean?
tag-not-done = Not done
you-wrote = You wrote:
refused-not-understood = There was more in your mail than we understood.
refused-condition = A conditional line was not kept, and has changed nothing.
refused-offer = Your draw offer was not passed on.
refused-unsure = We are not sure what you meant, so nothing was done yet.
refused-move = Your move was not played.
refused-other = We could not do what you asked.

## The reader has answered no.

tag-nothing-done = Nothing was done
dropped = Very well. Nothing was done.
dropped-other-words = You also wrote:

## The mail held no command.

unread-empty = We found no words of your own in your mail, so nothing was done.
unread-empty-remedy = Please type at the very top of your reply, above the copy of our mail. We never read that copy.
unread-no-command = We found no move or command in your mail, so nothing was done.

# “They” are the reader's words.
unread-not-sent-on = They have not gone to { $opponent }. For that, begin them with “say”.

unread-remedy = Put a move or command on a line of its own. To see what you can write, reply “help”.

## The mail could not be opened.

tag-unopened = We could not open your mail
unopened = We could not open your mail, so nothing was done.
unopened-encrypted = Your mail program has encrypted it, and we have no key for that.
unopened-encrypted-remedy = Please send it again with encryption switched off.
unopened-signed = Your mail program has packed the words inside a digital signature (S/MIME), which we cannot unpack.
unopened-signed-remedy = Please send it again without the digital signature, or with the setting “send clear text signed message”.
unopened-rich-text = Outlook has packed the words into a file called winmail.dat, which we cannot unpack.
unopened-rich-text-remedy = Please send it again with the format set to HTML or Plain Text, and not to Rich Text.
unopened-attachments = It held only a picture or a file, and we can read neither, unless it is a game in PGN.
unopened-attachments-remedy = Please send it again with the words typed into the mail itself.

## The mail was set aside. $reason is a clause that the server gives.

set-aside-subject = We could not read your mail
set-aside = We could not read your last mail, so nothing was done.
set-aside-reason = The reason is that { $reason }. The organisers have been told.
set-aside-remedy = If it held a move, please send the move again, in a short reply with no attachments. Please do so soon, since your clock may be running.

## A reply came from another address than the member's.

elsewhere = A reply came from an address that is not yours, so nothing was done.
elsewhere-from = It answered a mail that we sent to you, but it came from { $from }.
elsewhere-if-you = If that was you, please send it again from { $address }, or ask an organiser to add the other address.
elsewhere-if-not = If it was not, no harm is done. An organiser can make your earlier mails worthless to others.
tag-trouble = Thank you for telling us
trouble = Thank you for telling us.
announcement-answered = Nothing else was done. If you meant to answer a challenge, a result or a question of ours, please reply to the mail about that.
trouble-how-to-stop-clocks = No leave has been booked by this mail. If you need time away from your games, reply “leave { $days } days”, or give dates as in “leave 3 May to 17 May”. That stops your clocks. An organiser can also stop them for as long as you need, and give back time that you have lost.
