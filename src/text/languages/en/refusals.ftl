### Why something was not done, and what would work. Mails, pages and the command line all show these.
### Words in quotation marks are what the reader is told to type, and must be commands in words.toml.
### Such a message has a .page, which a page says in its place.

## These follow several of the other sentences.

refusal-last-move = The last move was { $last }.
refusal-no-last-move = No move stands yet.
words-passed-on = Your words have gone to the organisers, so that a person reads them.
words-not-seen = This address is read by a program, and no person has seen your words.

## Finding the member or the game that is meant. $text is what the reader wrote.

refusal-no-such-member = No member is called “{ $text }”. Try a first name, a surname or an email address.
refusal-misspelt = No member is called “{ $text }”. Do you mean { $names }?
refusal-no-such-game = There is no game { $game }.
refusal-not-your-game = You are not playing in game { $game }. For a list of yours, write “games”.
    .page = You are not playing in game { $game }.
refusal-no-games = You have no game running. To start one, write “play” and a member's name.
    .page = You have no game running.
refusal-no-game-against = You have no game running against “{ $text }”. You are playing { $games }.
refusal-which-game = Which game is this for? You are playing { $games }. Reply to that game's own mail, or begin the line with its number, as in “game { $example }:”.
    .page = Which game is this for? You are playing { $games }.

## What cannot be done in a game. $mover is the player whose turn it is.

refusal-lost-on-time = This game was lost on time on { $time }, and nothing later counts (rule C4). Only an organiser can reopen it.
refusal-game-over = This game is already over.
refusal-overdue = The deadline for { $mover } had passed when this arrived (rule C4). We will write as soon as all earlier mail has been read, and any question about a move that came in time has had its answer.
refusal-overdue-unnamed = The deadline for your opponent had passed when this arrived (rule C4). We will write as soon as all earlier mail has been read, and any question about a move that came in time has had its answer.
refusal-not-your-turn = It is not your turn: { $mover } is to move.
refusal-not-your-turn-unnamed = It is not your turn: your opponent is to move.
refusal-already-played = That move has already been played, so all is well. It is not your turn now: { $mover } is to move.
refusal-already-played-unnamed = That move has already been played, so all is well. It is not your turn now: your opponent is to move.
refusal-earlier-position = You answered a mail about an earlier position.
    .page = That page showed an earlier position.
refusal-earlier-position-remedy = Please look at the board as it is now, and reply to this mail.
    .page = Please look at the board as it is now.
refusal-which-move = Your words name { $moves }. Please reply with just the move that you want to play.
    .page = That could be { $moves }. Please type just the one that you want to play.
refusal-attachment-differs = The attached file is not this game with exactly one more move. Please type your move instead.
refusal-contradictory = These cannot all be done together. Please reply with only the one that you mean.
    .page = These cannot all be done together. Please choose one.
refusal-no-draw-offer = No draw is on offer from your opponent (rule G2). To offer one yourself, write “offer draw”.
    .page = No draw is on offer from your opponent (rule G2).
refusal-already-offered = Your draw offer already stands, until your opponent answers it or moves (rule G2).

refusal-offer-too-soon = { $moves ->
    [one] Your last offer was declined, so you can offer again after { $moves } more move (rule G2).
   *[other] Your last offer was declined, so you can offer again after { $moves } more moves (rule G2).
}

refusal-gift-too-large = { $days ->
    [one] You can give at most { $days } day now. An organiser can give more.
   *[other] You can give at most { $days } days now. An organiser can give more.
}

refusal-no-claim = A draw can be claimed when a position stands for the third time, or after 50 moves with no capture or pawn move (rule G1). Here the counts are { $repetitions } and { $quiet_moves }. No move was played. You can send a move alone, or write “offer draw”.
    .page = A draw can be claimed when a position stands for the third time, or after 50 moves with no capture or pawn move (rule G1). Here the counts are { $repetitions } and { $quiet_moves }. No move was played.

refusal-notice-too-late = { $days ->
    [one] That notice must come within the first day of a move (rule C5), and it is over. You can still move by your deadline.
   *[other] That notice must come within the first { $days } days of a move (rule C5), and they are over. You can still move by your deadline.
}

refusal-take-back-not-allowed = In this club a move can be taken back only in a friendly (rule G4).
refusal-take-back-no-move = You can ask only for your own last move, and only until it is answered (rule G4).
refusal-take-back-asked = You have already asked to take that move back (rule G4).
refusal-take-back-not-asked = Your opponent is not asking to take a move back.
refusal-no-talk = Messages are switched off in games with a junior.

## Invitations to a game.

refusal-playing-yourself = A game needs two different members.

# $rates is a list of numbers of days.
refusal-no-such-rate = { $days ->
    [one] { $days } day is not a time limit of this club. Choose { $rates } (rule C1).
   *[other] { $days } days is not a time limit of this club. Choose { $rates } (rule C1).
}

refusal-has-no-address = { $name } has no email address, and so cannot play by email.
refusal-has-left = { $name } has left the club.
refusal-already-invited = You have already invited { $name }, who has not answered yet.
refusal-invited-by-them = { $name } has already invited you. To play, write “accept { $name }”.
    .page = { $name } has already invited you. To play, press “Accept” under “My games”.
refusal-invitation-gone = That invitation is no longer open. To make one yourself, write “play” and the member's name.
    .page = That invitation is no longer open. You can make one yourself under “My games”.
refusal-nothing-to-answer = No such invitation or draw offer is waiting for your answer.

## Our questions, and words that we could not follow.

refusal-nothing-to-confirm = No question of ours is waiting for a yes or a no.
refusal-not-understood = We found no command that we could follow in these words.
refusal-question-gone = That question has been answered already, or no longer stands. If you still want it done, please write the command again.
    .page = That question has been answered already, or no longer stands.
refusal-position-changed = The position has changed since we asked.
    .page = The position has changed since that page was made.
refusal-position-changed-remedy = If you still want it, please write it again.
    .page = Please look at the board as it is now.
refusal-unclear = It is not certain what is meant. Give the command alone and in full, with any leave starting today or later.
refusal-bad-phone = “{ $text }” is not a phone number. Write its digits, as in 01632 960123.
refusal-which-reader = Is that for { $names }? Begin the line with the name, as in “{ $example }: say Tuesday suits me”.
refusal-unknown-zone = We do not know the time zone of “{ $text }”. Name a large city that has your time, as in “timezone Paris” or “timezone New York”.
    .page = We do not know the time zone of “{ $text }”. Name a large city that has your time, such as Paris or New York.
refusal-unreadable-dates = We could not read the dates. Write them as in “leave 3 May to 17 May”, or “leave 10 days” to start today.
    .page = We could not read the dates. Please give each with its day, month and year.
refusal-not-organiser = Only an organiser can do that. To reach them, reply in ordinary words.
    .page = Only an organiser can do that.

## Where more than one thing could be meant. A message whose id ends in -item is one entry of a list.

refusal-game-item = game { $game } against { $opponent }
refusal-which-member = “{ $text }” could be { $names }. Please give the name just as it stands here.
refusal-namesake-item = { $name } (#{ $number })
refusal-which-namesake = “{ $text }” could be { $names }. Please give their number or email address.
refusal-invitation-item = “accept { $name }” for that invitation
refusal-draw-item = “game { $game }: accept draw” for that draw
refusal-draw-or-take-back = Your opponent both offers a draw and asks to take a move back. Write “accept draw” or “accept take back”; or the same with the word decline.
    .page = Your opponent both offers a draw and asks to take a move back. Each has its own buttons.
refusal-which-to-answer = More than one thing is waiting for your answer. Write { $choices }; or the same with the word decline.
    .page = More than one thing is waiting for your answer. Each has its own buttons under “My games”.
refusal-line-unread = We did not understand this line.
