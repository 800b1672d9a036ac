### What organisers are told about events.

## What a command has done.

done-opened-until-start = { $title } is open for entries.
    .would = { $title } would be open for entries.
done-started = { $title } has started with { $players } players, and runs until { $ends }.
    .would = { $title } would start with { $players } players, and run until { $ends }.
done-all-extended = { $title }: all the unfinished games of { $name } now run until { $until }.
    .would = { $title }: all the unfinished games of { $name } would run until { $until }.
done-boards = The games, with White first: { $games }.
done-boards-item = { $one } v { $other }
done-no-clock = The time control that you gave is left out, since it is only for games by email. Pairings at the board state the club's usual time.
done-end-moved = { $title } now runs until { $until }.
    .would = { $title } would run until { $until }.
done-round-paired = { $title }, { $round }, is paired, and the players have been told.
    .would = { $title }, { $round }, would be paired, and the players told.
done-round-moved = { $title }, { $round }, now has the date { $date }.
    .would = { $title }, { $round }, would have the date { $date }.
done-taken-over = { $title } goes on here. Players: { $players }. Rounds so far: { $rounds }.
    .would = { $title } would go on here. Players: { $players }. Rounds so far: { $rounds }.
done-guests-entered = { $play ->
    [email] Guests entered for { $title }, and asked to agree: { $count }.
   *[board] Guests entered for { $title }: { $count }.
}
    .would = { $play ->
        [email] Guests who would be entered for { $title }, and asked to agree: { $count }.
       *[board] Guests who would be entered for { $title }: { $count }.
    }
follows-begins = The games of { $players } players begin in { $title }.
    .would = The games of { $players } players would begin in { $title }.

## What waits for an organiser.

chore-to-adjudicate = { $game } needs a verdict from an organiser who is not playing in it.
chore-round-to-pair = { $title }, { $round }: the pairings are waiting for you.
chore-guests-awaited = These guests have not yet agreed to play in { $title }: { $names }.
adjudication-claim = { $is_win ->
    [yes] { $name } claims a win.
   *[no] { $name } claims a draw.
}
adjudication-no-claim = { $name } has made no claim.
reply-verdict = set result of game { $game } to draw because …
reply-verdict-meaning = decides it; 1-0 and 0-1 work alike, and both players are told your reason
round-proposed = { $name }, { $round }: these pairings go to the players when you approve them.
round-stuck = { $name }, { $round }, cannot be paired by the rules.
round-date = The round is on { $date }.
round-those-away = Away: { $names }.
column-white-first = Players, White first
reply-approve = approve
reply-approve-meaning = sends these pairings
reply-pair = pair: Ann v Bob, Cy
reply-pair-meaning = sends the round with those boards, White first; a name alone has the bye, and we pair the rest
no-pairing-rematch = There is no legal pairing, since some two players would have to meet again.
no-pairing-bye = There is no legal pairing, since the bye would have to go to somebody who has had a point without playing.
no-pairing-colours = There is no legal pairing, since two players would have to meet who must both have the same colour.
no-pairing-too-few = There is no pairing, since fewer than two players are there.

## Refusals.

refusal-pair-by-hand = You can fix boards by hand, as in “Ann v Bob, Cy v Di”, and those may break the rules. The players whom you leave out must still have a legal pairing among themselves, so you may have to give every board.
refusal-pairings-changed = Those pairings are no longer the ones that wait, so nothing was sent. A change of players or results brings new ones, even if it is in the same mail. Please answer the latest mail about them.
refusal-pair-what = Please write that in reply to the mail with the pairings, or name the event, as in “pair Winter Swiss”.
refusal-own-adjudication = You are playing in this game, so another organiser must decide it (rule E4). If there is none, make another member an organiser, or have a neutral person's verdict entered on the server, by the command “pawnpost game set-result”.
refusal-starts-by-itself = { $title } is a standing list, which starts a section by itself when it is full.
refusal-unequal-teams = The teams must be of one size. Our players: { $ours }. Guests: { $theirs }.
refusal-bad-boards = Each board needs one of our players and one guest, as in “Ann v Al, Bob v Bea”.
refusal-not-swiss = { $title } is not a Swiss, so it has no rounds to pair.
refusal-all-rounds-paired = Every round of { $title } has been paired.
refusal-not-playing = { $name } is not playing in this event.
refusal-bad-guest = { $is_empty ->
    [yes] Give up to { $most } guests, one to a line, as in “Al Ames, al@example.org, 1850”.
   *[no] Line { $number } of the list cannot be read, so nobody was entered: “{ $line }”. Write each guest as in “Al Ames, al@example.org, 1850”; the rating may be left out.
}
refusal-not-match = { $title } is not a match against another club, so it has no guests.
refusal-unknown-choice = The event is not opened, since we could not read its choices from “{ $text }” on. They are written as in “at the board”, “10/50”, “3 days a move”, “ends 1 May”, “7 rounds”, “every 14 days” or “0 byes”. Reply “help” for more.
refusal-choice-in-name = “{ $name }” seems to be more than a name. Put a comma before each choice, as in “open section Spring Open, at the board, ends 1 March”.
refusal-bad-opening = We cannot play “{ $text }” in the set opening. Give the moves themselves, as in “1. e4 e5 2. f4”, or a FEN, or 960.
refusal-not-members = Each of these must first be one member of the club, with this name: { $names }.
refusal-unfit = { $unfit ->
    [double] Only a section or a match can have two games for each pair.
    [list] A standing list is a section with a size, and only a standing list has a class.
    [size] A standing list's sections can have 2 to 60 players.
    [end] Give either an end date or a span in days. A standing list takes only a span, since its sections start at different times.
    [end-before-close] The end date must be after the date on which entries close.
    [no-days] A span must be at least one day.
    [against] A match needs the name of the other club, as in “against Ashford”, and only a match has that or a captain.
    [swiss] Only a Swiss has a number of rounds, days between them, byes, or pairings to approve.
    [rounds] A Swiss can have 1 to 30 rounds.
    [tie-breaks] A knockout or a match has no tie-breaks.
    [report] The file must be of a Swiss that has begun, with its name and its number of rounds. You can give those two yourself.
   *[email] Chess960 and hidden moves are for games by email.
}

## What to know about a round of a Swiss.

done-board = Board { $number }: { $white } has White against { $black }.
    .would = Board { $number }: { $white } would have White against { $black }.
done-proposed-again = Those pairings for { $title } are out of date, so the players were sent nothing. The organisers have new ones to approve.
    .would = Those pairings for { $title } are out of date, so the players would be sent nothing. The organisers would get new ones to approve.
done-too-many-rounds = Warning: with { $players } players, no round after round { $most } can be paired by the rules, unless more enter.
round-replaces = This replaces our earlier mail about the round, since a result or the list of players has changed.
round-still-waiting = This is a reminder. The players have no pairings yet, and the event cannot go on until you answer.
round-those-on-leave = On leave, and so left out: { $names }.
irregular-rematch = Warning: { $one } and { $other } have met already.
irregular-second-bye = Warning: { $name } gets a bye, and has had a point without playing already.
irregular-several-byes = Warning: { $names } each get a bye, for a full point. Two players who are to meet have “v” between them, and no comma.
irregular-away = Warning: { $name } is paired, but is away or on leave for this round.
irregular-colour = Warning: { $name } has one colour for the third time running, or three times more than the other.
adjudication-no-organiser = Every organiser is playing in this game, so none can decide it by mail or at the desk. Make another member an organiser, or have a neutral person's verdict entered on the server with “pawnpost game set-result { $game }”.
