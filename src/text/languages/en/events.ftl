### Sections, matches against other clubs, and Swisses. $name is the event's name.
### In a pair reply-… and reply-…-meaning, the first is words to type.

## How an event is played.

terms-against = The other club is { $club }.
terms-list = This is a standing list: a section starts whenever { $size } players have entered.
# $class is one of the three messages below it.
terms-class = It is for club ratings of { $class }, and for the winners of the class below.
class-from = { $lowest } or more
class-up-to = { $highest } or less
class-between = { $lowest } to { $highest }
terms-rounds = { $rounds ->
    [one] There is one round.
   *[other] There are { $rounds } rounds.
}
terms-byes = { $byes ->
    [0] A round that you miss scores nothing.
    [one] You can miss one round for half a point.
   *[other] You can miss { $byes } rounds for half a point each.
}
terms-double = You play each opponent twice, once with each colour.
terms-rate = The time limit is { $rate }.
terms-ends = { $is_by_email ->
    [yes] A game that is still running after { $date } is adjudicated.
   *[no] All games must be played by { $date }.
}
terms-span = It runs for { $span } from its start.
terms-hidden = { $moves ->
    [one] While a game is running, the public sees it one move behind.
   *[other] While a game is running, the public sees it { $moves } moves behind.
}
opening-moves = This event has a set opening: every game begins with { $moves }. That is why some pieces have moved already.
opening-position = This event has a set position, from which every game begins.
opening-chess960 = This is Chess960: the pieces on the back rank are placed by lot. Castling leaves king and rook where they would stand in an ordinary game; write it as O-O or O-O-O.
tie-breaks = Players on the same points are parted by these, in turn: { $names }.
# $letters is FIDE's code, which heads a column of the table.
tie-break-name = { $code ->
    [DE] their own games ({ $letters })
    [WIN] the number of wins ({ $letters })
    [SB] Sonneborn-Berger ({ $letters })
    [BH] Buchholz ({ $letters })
   *[BH-C1] Buchholz without the lowest ({ $letters })
}

## Entries and the start.

entries-waiting = { $count } of the { $size } places in the next section are taken.
tournament-games-to-come = We will write as soon as your games are known.
events-headline = { $count ->
    [0] There is nothing to enter at the moment.
   *[other] These events are open or under way.
}
event-begun-subject = { $name } has begun
event-begun = { $count ->
    [one] { $name } has begun. You have one game in it.
   *[other] { $name } has begun. You have { $count } games in it.
}
event-how-to-move = Each game has a mail of its own whenever it is your turn; reply to that with your move. Or reply to this one with a line for each game, as in “game { $game }: { $example }”, and we will show you the moves before we play them.
event-link = See the event's page
event-games = The games
event-end-moved = { $name } now runs until the end of { $date }.
event-promoted = As a winner of { $name }, you may play in the next class up, { $list }.
refusal-out-of-class = { $competition } is for club ratings of { $class }, and yours is { $rating } (rule E3).
refusal-class-instead = For your own class, reply “enter { $name }”.

## A match against another club.

team-score = { $ours } { $our_points }, { $theirs } { $their_points }
event-score-subject = { $name }: { $score }
outcome-match = { $is_drawn ->
    [yes] { $name } is drawn: { $winner } and { $loser } have { $high } each.
   *[no] { $winner } has won { $name }, by { $high } to { $low } against { $loser }.
}
guest-invited = { $club } invites you to play in { $name }.
guest-how = Your captain has given us your address. You need no account and no program: we write when it is your turn, and you reply with your move. No clock starts until you have agreed. { $club } keeps your name, address and rating, and shows your name and your games on its website.
reply-guest-accept-meaning = agrees to play
reply-guest-decline-meaning = takes you out of the match
guest-you-answered = Thank you. You are playing in { $name }, and we will write when your games begin.
guest-answered = { $has_agreed ->
    [yes] With { $guest }, every guest has now agreed to play in { $name }.
   *[no] { $guest } has declined to play in { $name }.
}
match-awaits-guest = It begins when the guest has agreed to play.
refusal-matches-waiting = { $count ->
    [one] Will you play in { $names }? Please reply “accept” or “decline”.
   *[other] You are invited to { $names }. Which do you mean? Please reply “accept” or “decline” to the mail that invites you to it.
}
action-answer-match = { $accept ->
    [yes] agree to play in { $competition }
   *[no] decline to play in { $competition }
}
refusal-is-guest = { $name } is a guest, and plays only in matches for their own club (rule E7).

## The rounds of a Swiss. $round is as in “Round 3”.

round-subject = { $name }, { $round }
round-near = { $name }: { $round } is on { $date }. Can you play?
round-near-how = { $is_half ->
    [yes] If you can, there is no need to answer. If not, reply “away”, and you get half a point for the round.
   *[no] If you can, there is no need to answer. If not, reply “away”, so that nobody waits for you. The round then scores nothing.
}
round-away = { $is_half ->
    [yes] { $name }, { $round }: you will not be paired, and get half a point.
   *[no] { $name }, { $round }: you will not be paired, and get no points for the round.
}
round-away-how = If you can play after all, reply “in” before the pairings are made.
round-in = { $name }, { $round }: you will be paired.
round-moved = { $play ->
    [board] { $name }: { $round } is now on { $date }.
   *[email] { $name }: { $round } now runs until { $date }.
}
round-bye = { $name }, { $round }: you have the bye, which scores a point.
pairing-swiss = { $play ->
    [board] You are on board { $board }, on { $date }.
   *[email] The next round starts when this one is over, or after { $date }.
}
pairing-swiss-late = { $play ->
    [board] If you both agree, you can play it on another day, up to { $deadline }. Until then it counts as a draw for the pairings.
   *[email] Your game can go on beside it until { $deadline }, and is then adjudicated. To miss the next round, reply “away”.
}
progress-round-on = { $round }, { $date }
action-away = { $is_away ->
    [yes] miss round { $round } of { $competition }
   *[no] play in round { $round } of { $competition }
}
refusal-no-round-to-come = You are in no Swiss that has a round to come. To stop your clocks in games by email, ask for leave, as in “leave 3 May to 17 May”.
refusal-round-paired = That round of { $competition } has been paired already. Please tell your opponent, or write to the organisers in ordinary words.

## Adjudication.

tag-adjudication = Adjudication
adjudication-begun = The end date has come, so your game against { $opponent } is to be adjudicated.
adjudication-how = The clocks have stopped, and no more moves are played. If neither of you claims a win, the game is drawn. Otherwise an organiser decides it, with any analysis that you have sent (rule E4).
adjudication-claims-until = You can claim a win or a draw until { $until }.
adjudication-own-claim = { $is_win ->
    [yes] You have claimed a win.
   *[no] You have claimed a draw.
}
adjudication-claim-noted = Your claim against { $opponent } is noted.
adjudication-analysis = This analysis is kept with it, and is read only if an organiser has to decide the game:
adjudication-no-analysis = It has no analysis.
adjudication-no-files = Attached files are not kept. To add analysis, reply with your claim again, and type it on the lines below that.
question-only-next-round = That is the next round. To miss a later one, reply “away” when we ask you about it.
question-analysis = With your claim, these words would be kept as your analysis:
adjudication-referred = A win has been claimed in your game against { $opponent }.
adjudication-drawn = Your game against { $opponent } is drawn.
adjudication-with-organisers = The time for claims is over, and an organiser will decide the game.
match-adjudicated = The game is being adjudicated.
games-adjudicated = being adjudicated
games-event-ends = { $is_own ->
    [yes] your move. Play stops at the end of { $date }, for adjudication
   *[no] their move. Play stops at the end of { $date }, for adjudication
}
deadline-event-ends = { $is_own ->
    [yes] Play stops at the end of { $date }, although your clock would last longer. Reply with your move by then; after that the game is adjudicated.
   *[no] { $opponent } can move until the end of { $date }; after that the game is adjudicated. We will write when it is your turn.
}
reply-claim-win = claim win
reply-claim-win-meaning = asks for a win; write any analysis on the lines below it
reply-claim-draw-adjudicated = claim draw
reply-claim-draw-adjudicated-meaning = asks for a draw, likewise
reason-no-win-claimed = The end date has passed, and neither player has claimed a win (rule E4).
reason-end-moved = The event now runs until { $date }, so there is no adjudication yet.
action-claim = { $is_win ->
    [yes] claim a win in game { $game }
   *[no] claim a draw in game { $game }
}
refusal-being-adjudicated = The end date has passed, so this game is adjudicated and no more moves are played (rule E4).
refusal-not-adjudicated = A win is claimed only in a game that is being adjudicated (rule E4). If your opponent's time runs out, you win with no claim.
refusal-claims-closed = The time for claims is over, and an organiser will decide the game (rule E4).
refusal-analysis-too-long = That is more analysis than we can keep for one game. Please send the main lines only.
page-adjudication-title = Claim a result
page-claim-choice = I claim
page-claim-win = a win
page-claim-draw = a draw
page-claim-analysis = Your analysis, which only the organiser sees
page-claim-send = Send the claim

## The club's ratings, and finding an opponent.

ratings-title = Ratings for games by email
ratings-explained = These are the club's own ratings, by the Glicko-2 system. They include this month's games (rule R1).
column-rating = Rating
game-unrated = It does not count for the club's ratings.
invitation-anyone = { $is_own ->
    [yes] This is the free member who is nearest to you in strength. If it comes to nothing, we ask the next.
   *[no] They asked for an opponent of about their own strength.
}
action-seek = { $is_unrated ->
    [yes] invite somebody of about the same strength to an unrated game at { $rate }
   *[no] invite somebody of about the same strength to a game at { $rate }
}
refusal-nobody-to-play = Nobody is free to play at the moment: all the others are away, or playing you already.

## Pages.

page-ratings-link = Ratings
page-ratings-none = No rated game has ended yet.
page-ratings-deviation = Uncertainty
page-ratings-month = Month
page-ratings-start = At the start
page-member-rating = Rating for games by email
page-member-rating-now = { $games ->
    [one] { $rating }, give or take { $deviation }, after one game.
   *[other] { $rating }, give or take { $deviation }, after { $games } games.
}
page-member-graph = A graph of the rating, from { $first } to { $last }
page-member-months = Month by month
page-game-hidden = { $moves ->
    [one] This game is shown one move behind until it is over.
   *[other] This game is shown { $moves } moves behind until it is over.
}
column-board = Board
page-boards-result = Result
page-boards-bye = bye
page-boards-forfeit = { $score } by forfeit
page-standings-bye = { $score } bye
page-standings-round = R{ $round }
# A cell of the standings: the score, the colour and the opponent's line in the table.
page-standings-game = { $side ->
    [white] { $score } w{ $line }
   *[black] { $score } b{ $line }
}
page-standings-game-spoken = { $side ->
    [white] { $score } with White against { $name }
   *[black] { $score } with Black against { $name }
}
page-standings-key = Each round shows the score, the colour (w or b) and the opponent's line in this table.
page-event-rounds = Round { $paired } of { $rounds } has been paired.
page-event-until = Under way, until { $date }.
page-event-next-round = The next is on { $date }.
page-event-score = So far: { $score }.
page-event-back = The standings
page-event-terms = How it is played
page-card-away = I will miss the next round
page-card-in = I can play the next round after all
page-invite-anyone = Anyone of about my strength
page-invite-clock = Or another time control, such as 3 days a move
page-invite-unrated = Keep it out of the ratings

## Missing a round of a Swiss, joining one late, and a win by default.

round-on-leave = You are on leave on { $date }, which is the date of that round.
round-unread = If you cannot play in the round, reply “away”.
doubt-next-round = We ask because this is about the next round, and not about a game that has been paired already. If you cannot play that game, tell your opponent or the organisers. The words were:
refusal-swiss-begun = { $competition } has begun, but an organiser can still add you for the rounds to come. Please ask one of them (rule E8).
refusal-no-game-played = A win by default is not reported as a result, since no game was played. An organiser awards it, as in “award the Winter Swiss game to Ann against Bob because Bob never came”. On the ladder, a challenge that was turned down is reported as in “Bob declined at 19:30”.
