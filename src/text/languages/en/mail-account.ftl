### Mails about a member's own account. In a pair reply-… and reply-…-meaning, the first is words to type.

## The first mail to a new member.

welcome-subject = Welcome
welcome = Welcome to { $club }, { $name }.
welcome-how-it-works = { $is_all ->
    [yes] You can play chess here by email. When it is your turn we send you the board, and you reply with your move. We keep the clocks, and always warn you before your time runs out.
   *[no] If you wish, you can also play chess by email: we send you the board, and you reply with your move.
}
welcome-at-the-board = This address keeps the club's competitions for you. It tells you whom you are to play at the board, and by when. After the game, you reply with the result.
welcome-in-doubt = There is nothing to install and no password. If we are not sure what you meant, we ask.
reply-enter-ladder = enter ladder
reply-enter-ladder-meaning = puts you on the club's ladder
reply-enter-meaning = enters you
reply-report = I beat Ann Smith
reply-report-meaning = reports a game that you have played at the club
welcome-replies = To begin, reply with one of these
reply-games = games
reply-games-meaning = lists your games
reply-help-meaning = lists everything that you can write
welcome-add-contact = Please add { $address } to your contacts, so that our mail is not taken for junk.
welcome-website = You can also play on the club's website. For a link, reply “login”.
reply-play = play Ann Smith
reply-play-meaning = invites a member to a game; put their name in place of this one

## The answer to “help”. The commands under each heading come from words.toml.

help-title = What you can write
help-how = Reply to any mail of ours, and put each command on a line of its own, at the top. Capital letters do not matter.
help-game = In a game
help-leave = Time away
help-friendly = Starting a game
help-competitions = The ladder, the cup and the championship
help-results = After a game at the club
help-any-time = At any time
help-settings = How you like your mail
help-other-words = If there are other words beside a command, we ask before we do anything. If you write only ordinary words, they go to the organisers.
help-organisers = For organisers
help-organisers-how = We show you what these would do, and wait for your yes.

help-leave-allowance = { $days ->
    [one] You have { $days } day of leave a year, taken at least { $shortest } at a time.
   *[other] You have { $days } days of leave a year, taken at least { $shortest } at a time.
}

# $rates is a list of numbers of days, $last is the last of them, and $usual is one of them.
help-rates = { $last ->
    [one] { $moves ->
        [one] A game allows { $rates } day for every move; { $usual } unless you say otherwise.
       *[other] A game allows { $rates } day for every { $moves } moves; { $usual } unless you say otherwise.
    }
   *[other] { $moves ->
        [one] A game allows { $rates } days for every move; { $usual } unless you say otherwise.
       *[other] A game allows { $rates } days for every { $moves } moves; { $usual } unless you say otherwise.
    }
}

## Sent once to the members of a club that has upgraded from an early version.

reading-subject = A change in how we read your mail
reading-changed = We now act at once only on a mail in which we understand every word.
reading-why = That is so that nothing is ever done which you did not mean. A move with a greeting and your name is played at once, as before.
reading-confirming = You have chosen to confirm each move, and that stays as it is. If you write other words beside a move, they now go to your opponent when you confirm it.
reading-announcing = If you write other words beside a move, we tell you what we are about to play, and play it after an hour unless you write again. You need not answer, and the hour costs you no time.
reading-words-passed-on = Those other words now go to your opponent with the move, as a letter. In a junior's games they are not passed on.
reading-other-commands = With other words beside anything else, such as resigning or booking leave, we ask you first. We soon learn your signature.
reply-chat-off = chat off
reply-chat-off-meaning = keeps your words from your opponent; we then ask about such a move, and wait for your yes

## The settings, as a table of labels and values.

settings-subject = Your settings
settings-saved = Your settings are saved.

settings-switch = { $is_on ->
    [yes] switched on
   *[no] switched off
}

settings-letters = Piece letters
settings-move-alone = A move by itself

settings-move-alone-value = { $is_confirmed ->
    [yes] shown to you first, and played when you reply yes
   *[no] played as soon as it arrives
}

settings-move-among-words = A move among other words

settings-move-among-words-value = { $is_announced ->
    [yes] announced to you, and played after an hour; the words go to your opponent (chat on)
   *[no] played when you reply yes
}

settings-digest = Weekly digest
settings-daily = Daily mail
settings-receipts = Receipts
settings-plain = Plain text only
settings-move-mails = A mail for each move
settings-share-address = Opponents see your address
settings-share-phone = Opponents see your phone number
# $state is the message settings-switch.
settings-phone = { $state }; it is { $phone }
settings-no-phone = we have none; to give it, write “set my phone to” and the number
settings-zone = Times are shown as in

# One entry of $pieces in the next message.
settings-letter-item = { $piece ->
    [king] { $letter } for king
    [queen] { $letter } for queen
    [rook] { $letter } for rook
    [bishop] { $letter } for bishop
   *[knight] { $letter } for knight
}

# $letters is the message letters-name.
settings-letters-value = { $letters }, with { $pieces }

## A new address, or new keys. The last message ends both mails.

address-subject = Your address has changed
address-changed = From now on we write to you at { $address }.
address-how-to-reply = Please reply from this address. You get a fresh mail for each game that is waiting for your move.
keys-subject = Please use only new mails from now on
address-added-subject = Another address for you
address-added = You can now write to the club from { $address } too.
address-added-send-again = What you sent from there before was not carried out. If it held a move, please send that again.
address-added-if-not = If that address is not yours, please reply and say so; your words go to the organisers.
keys-renewed = Please reply only to mails that we send from now on.
keys-why = An organiser has made your earlier mails worthless to anybody else who may have seen them. If you reply to an old one, we ask you to confirm.
keys-fresh-mails = You get a fresh mail for each game that is waiting for your move.
passes-revoked = If you use the website, a calendar or a chess program with us, you may need to ask for its link or password again.

## The answer to “games”.

overview-subject = Your games
overview-no-games = You have no game running.
overview-at-the-board = { $count ->
    [one] You have one game to play at the club.
   *[other] You have { $count } games to play at the club.
}
overview-colour = { $side ->
    [white] You have White.
   *[black] You have Black.
}
reply-say-to = { $opponent }: say Does Tuesday suit you?
overview-none-waiting = No game is waiting for your move.
reply-board = game { $game }: board
reply-board-meaning = sends that game's position, for you to reply to with your move
overview-invited = { $name } has invited you to a game. To play, reply “accept { $name }”.
overview-leave = You have leave booked for { $dates }.
replies-possible = What you can reply

## Membership of the English Chess Federation. $tier is the message tier-name.

renewal-subject = Your ECF membership is running out
renewal-with-tier = Your ECF { $tier } membership runs out after { $last }.
renewal = Your ECF membership runs out after { $last }.
renewal-why = Rated competitions need it. When you have renewed it, please reply and say so; your words go to the organisers.

## Links and passwords.

# It stands in place of the link or password in a copy of the mail.
pass-hidden = (only in the mail itself)

pass-renewed = The one that you had before no longer works.
no-website-subject = The club has no website
no-website = That needs the club's website, which has no public address yet.
no-website-use-mail = Everything in your games can be done by mail. For the list, reply “help”.

# The two quoted words are keys of the configuration, and are not translated.
no-website-remedy = Whoever looks after the server can give it one, with “url” under “web” in the configuration.

xfcc-subject = Playing from a chess program
xfcc-settings = These are your settings for Scid, ChessBase and other programs that speak Xfcc.
xfcc-address = Address
xfcc-user = User name
xfcc-password = Password
xfcc-how-to-renew = Whoever has this password can move in your games. To replace it, reply “xfcc renew”.
calendar-subject = Your calendar
calendar-offer = Your deadlines, leave and pairings can appear in your own calendar.
calendar-how = In your calendar program, choose to subscribe to a calendar, and give it this address:
calendar-how-to-renew = Calendars can be a day behind, so always go by our mail. To replace the address, reply “calendar renew”.
login-subject = Your link to sign in
login-button = Open my games
login-link = This link opens your games on the club's website.
login-works-once = It works once, within { $span }. For another, reply “login”.
login-keep-private = Please do not pass this mail on. If you did not ask for it, you need do nothing.
games-match-first = to be finished by the end of { $date }; if it is still going after that: { $state }
