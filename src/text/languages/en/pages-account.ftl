### Signing in, the pages that a link in a mail opens, “My data”, and what goes to a member's own programs.

## Signing in. “login” is a mail command.

page-login-title = Sign in
page-login-lead = There is no password. We mail you a link, and that opens your games.
page-login-address = Your email address, as the club has it
page-login-send = Send me a link
page-login-by-mail = You can also reply “login” to any mail from the club.
page-login-signed-out = You had been signed out, so nothing was done. Please sign in and do it again.
page-login-bad-address = That is not an email address.
page-login-wait-title = Please wait a while
page-login-wait = Several links have been asked for just now. Please look for them in your mail, or try again in an hour. You can also reply “login” to any mail from the club.
page-login-sent-title = Please look at your mail
page-login-sent = If that is a member's address, a link is on its way. It works for { $span }.
page-login-nothing-comes = If nothing comes, look in your Junk folder, or reply “login” to any mail from the club.
page-login-link-spent = That link has been used, or is too old. Please ask for a new one.
page-login-welcome = Welcome, { $name }
page-login-open = Open my games
page-login-stays = This browser then stays signed in for { $span }. On a computer that others use, sign out under “My data”.

## Answering a mailed question by its link.

page-answer-letter = These words go to your opponent with the move:
page-answer-doubtful = Only what is said above would be done. We could not follow all of this:
page-answer-done = Thank you
page-answer-partly-done = It could not all be done
page-answer-close = You can close this page.
page-answer-gone-title = There is nothing to answer
page-answer-link-spent = This link no longer works. Please reply to the mail instead.
page-answer-too-late = This question has been answered already, or the game has moved on.

## Stopping the digest by its link. “digest on” and “digest off” are mail commands.

page-unsubscribe-title = Stop the weekly digest?
page-unsubscribe-lead = Mail about your own games and deadlines still comes.
page-unsubscribe-button = Stop the digest
page-unsubscribe-done-title = The digest is stopped
page-unsubscribe-done = To get it again, reply “digest on” to any mail from the club.
page-unsubscribe-link-spent = This link no longer works. To stop the weekly digest, reply “digest off” to any mail from the club.

## “My data”: leave.

page-account-title = My data
page-leave-heading = Leave

# An item of the list in the next message.
page-leave-left-in-year = { $days ->
    [one] { $days } day left in { $year }
   *[other] { $days } days left in { $year }
}

page-leave-left = You have { $years }.

page-leave-period = { $days ->
    [one] { $dates } ({ $days } day)
   *[other] { $dates } ({ $days } days)
}

page-leave-now = You are on leave now. Any move ends it.
page-leave-back = I am back
page-leave-cancel = Cancel this leave
page-leave-first = First day away
page-leave-last = Last day away

page-leave-note = { $days ->
    [one] Leave stops your clocks in all your games, and lasts at least { $days } day. Your opponents are told.
   *[other] Leave stops your clocks in all your games, and lasts at least { $days } days. Your opponents are told.
}

page-leave-book = Book leave
page-leave-deadline-stays = Leave does not move a competition's deadline. Your games in { $competition } must be finished by { $deadline }, unless an organiser extends that.
page-leave-question = Book leave for { $dates }?
page-leave-yes = Yes, book it
page-leave-needs-year = Please give each date with its year.

## “My data”: preferences for mail.

page-preferences-heading = Mail
page-preferences-digest = Send me the weekly digest
page-preferences-receipts = Send me a receipt for each of my moves
page-preferences-daily = Send one mail each morning in place of one for each move, where there is time to spare
page-preferences-confirm = Ask me before playing a move that I send by mail
page-preferences-chat = When I write a letter around my move, play the move after an hour and pass the letter on
page-preferences-plain = Send plain text only, with no pictures
page-preferences-letters = Piece letters
page-preferences-zone = Show times as in this city or country; empty for the club's time
page-preferences-no-move-mails = I play from a chess program, so write about a move only where time is short
page-preferences-share-address = Show my email address to those whom I am to play
page-preferences-share-phone = Show them my phone number
page-preferences-phone = My phone number
page-preferences-save = Save

# How the history records it.
page-preferences-unchanged = You have changed none of your settings.
page-preferences-saved = The mail preferences were saved on the website

## “My data”: calendars and chess programs.

page-programs-heading = Other programs
page-programs-calendar = Deadlines in your own calendar
page-programs-calendar-how = In your calendar program, subscribe to this address. Keep it to yourself.
page-programs-calendar-renew = Replace the address
page-programs-xfcc = Playing from Scid or ChessBase (Xfcc)
page-programs-xfcc-address = Address
page-programs-xfcc-user = User name
page-programs-xfcc-password = Password
page-programs-xfcc-renew = Replace the password
page-programs-calendar-question = Replace the address of your calendar?
page-programs-calendar-warning = The old address stops working. Your calendar shows no new deadlines until you give it the new one.
page-programs-xfcc-question = Replace the password for your chess program?
page-programs-xfcc-warning = The old password stops working. Your program cannot fetch your games until you give it the new one.
page-programs-renew-yes = Yes, replace it
page-programs-pgn = All my games as PGN, with the time of each move

## “My data”: the member's details, which the organiser's desk shows too.

page-details-heading = What the club has on you
page-details-how-to-change = To change any of this, reply to a mail from the club in ordinary words. That reaches the organisers.
page-details-sign-out = Sign out everywhere
page-details-name = Name
page-details-email = Email
page-details-phone = Phone
page-details-contact = Contact
page-details-guardian = Guardian
page-details-ratings = Ratings
page-details-ecf-code = ECF code
page-details-membership = Membership

# As in “1500 rapid”.
page-details-rating = { $rating } { $kind }

page-details-tier-until = { $tier }, until { $date }
page-details-until = until { $date }

## Entries in a member's calendar: each a summary and a description.

page-calendar-deadline = Chess: last chance to move against { $opponent }
page-calendar-penalty = Chess: move against { $opponent } to avoid a penalty

# $game is as in “Game 3: Ann v Bob”.
page-calendar-move = { $game }. Your move must reach the club by the end of this hour.

page-calendar-match = { $competition }, { $round }: last day to play { $opponent }
page-calendar-leave-summary = Chess: on leave
page-calendar-leave = Your clocks stand still. Any move ends your leave.

## What a chess program shows, and how the history records its moves.

page-xfcc-friendly = Friendly game
page-xfcc-bad-request = The request is not one of Xfcc.
page-typed-in-program = { $typed } (from a chess program)

## The form for joining.

page-join-title = Join the club
page-join-lead = Tell us who you are, and an organiser will be in touch.
page-join-name = Your name
page-join-words = Anything else that we should know, such as your rating or a phone number
page-join-send = Ask to join
page-join-incomplete = Please give your name and your email address.
page-join-wait = There have been several requests from your connection. Please try again in an hour.
page-join-sent-title = Thank you
page-join-sent = The organisers will have your request within a day. They are volunteers, so an answer may take a little longer.
