## An organiser's command for a member or a game is refused.

admin-name-taken = { $name } is already a member. If this is somebody else, give them an address of their own, or a name that tells them apart.
admin-code-taken = { $name } already has the ECF code { $code }.
admin-bad-contact = “{ $text }” cannot be the contact. Name another member who has an address, or write NAME <ADDRESS>.
admin-has-left = { $name } has left the club. To bring them back, resume them.
    .page = { $name } has left the club. You can bring them back from their page at the desk.
admin-suspend-whom = Please say whom, as in “suspend Ann Smith”.
admin-not-suspended = { $name } is neither suspended nor retired.
admin-bad-dates = That is no date, or the last date comes before the first. If it is many months later, give its year.
admin-no-such-address = { $name } does not have the address { $address }.
admin-club-address = { $address } is the club's own address, and cannot be a member's.
admin-needs-address = { $name } has games running, and needs an address or a contact to play them.
admin-bad-start = That is no position to start from ({ $fault }). Give it as FEN, which a chess program can copy for you.
admin-bad-move = The move { $written } in the file is not legal there.
admin-already-over = In that position the game would already be over.
admin-too-little-time = Each side needs at least { $span } left, so that nobody loses before they have heard of the game (rule C8).
admin-already-imported = This game has been imported already, as game { $game }.
admin-too-few-moves = { $played ->
    [one] Game { $game } has { $played } move that could be taken back, counting each side's singly.
   *[other] Game { $game } has { $played } moves that could be taken back, counting each side's singly.
}
admin-game-over = Game { $game } is over. If it was lost on time, reinstate it first.
    .page = Game { $game } is over. If it was lost on time, reopen it first.
admin-lost-on-time = Game { $game } was lost on time. Reinstate it first.
    .page = Game { $game } was lost on time. Reopen it first.
admin-not-lost-on-time = Game { $game } was not lost on time, so it cannot be reinstated. An undo takes back any other ending.
admin-not-in-game = “{ $text }” is not one of the players of game { $game }. Give a name, or white or black.
admin-not-held = The clock of game { $game } is not waiting for a warning to arrive, so there is nothing to release.
admin-no-such-outage = There is no outage { $number }.
admin-bad-outage = An outage lasts more than five minutes, and has ended by now.
admin-no-time = The time to give must be more than nothing.
admin-no-reason = A reason is needed, since both players are told it (rule G3).
admin-last-organiser = That would leave the club with no organiser whom mail can reach. Make another member an organiser first.
admin-not-as-shown = Things have changed since we asked, and this would now do more than we said. If you still want it, please write it again.

## A roster is refused, with a line for each row that is at fault.

admin-row-may-be = Row { $row } ({ $name }): it may or may not be member { $id }, { $member }. Give the row that member's address or ECF code, or rename one of them.
admin-row-address-of = Row { $row } ({ $name }): its address belongs to { $member }. If it is the same person, rename the member first; if they share it, put both in the file.
admin-row-namesakes = Row { $row } ({ $name }): more than { $most } rows have this name.
admin-row-several-contacts = Row { $row } ({ $name }): more than one member fits its contact.
admin-row-name-taken = Row { $row } ({ $name }): another row or member has this name, and nothing tells them apart.
admin-row-refused = Row { $row } ({ $name }): { $sentence }
admin-nothing-imported = Nothing was imported.

## An organiser's command for a competition is refused.

admin-ladder-started = The ladder has been started already. To begin again, start a new season.
admin-ladder-not-started = The ladder has not started, so it has no rungs yet. To choose the order, give it when you start the ladder.
admin-no-earlier-season = There is no earlier season to go on from.
admin-too-few-players = It needs at least two players, and has { $count }.
admin-named-twice = { $name } is named twice.
admin-no-such-rung = { $count ->
    [one] Rungs are counted from 1, and there is { $count }.
   *[other] Rungs are counted from 1, and there are { $count }.
}
admin-past-date = That date has passed or does not exist, or its weekday does not fit.
admin-needs-year = Do you mean { $date }? That is nearly a year away, so please add the year.
admin-from-email-game = Result { $number } comes from a game by email. Rule on the game itself instead.
admin-own-game = Nobody can set a rule aside for a game of their own (rule L12). Another organiser can.
admin-other-players = A correction must name the same two players. Annul this result, and record the right one.
admin-replaced = Result { $old } is annulled, and result { $new } has been recorded for the same two players since. If that is the same game, it must not count twice: annul it first. If it is another game, record this one afresh, with its date.
admin-name-in-use = { $title } is going on already. Give this one another name.
admin-cup-is-knockout = That format cannot be used: the cup is always a knockout.
admin-over = { $title } is over.
admin-drawn = The draw for { $title } has been made.
admin-not-drawn = The draw for { $title } has not been made yet.
admin-need-estimates = These players have no rating, and need an estimate before the draw (rule K2): { $names }.
admin-bad-deadlines = Give one deadline for each round, which makes { $rounds }: none in the past, and each later than the one before.
admin-bad-pairs = A draw by hand needs 1, 2, 4, 8 … first-round matches, each with two players, or one for a bye.
admin-left-out = The draw by hand leaves out { $name }, who has entered.
admin-no-open-match = No such match is waiting to be decided.
admin-which-match = { $name } has more than one match to play. Name the opponent too.
admin-not-later = The deadline is already { $date }, and can only be made later.

## An organiser's command for the whole club is refused.

admin-no-such-rule = No rule is called “{ $text }”. For their names, write “show rules”.
# $problem is a clause that the server gives.
admin-bad-rules = The rules would no longer fit together: { $problem }.
admin-rules-unchanged = That is what the rules say already.
admin-no-words = There is nothing to announce. Put your words after “announce”.
    .page = There is nothing to announce.
admin-too-many-words = An announcement can have at most { $most } characters.
admin-nobody-to-tell = There is nobody whom that mail could reach.
admin-no-such-stranger = There is no sender { $number }. They may have been dealt with already.
admin-nameless-stranger = We have no name for sender { $number }. Give one, as in “admit { $number } as Ann Smith”.
    .page = Please give their name.
admin-may-be-junior = “{ $hint }” may mean that this is a junior, whose surname is kept off the public pages. Please say which. By mail, write “junior” or “adult” after “add” or “admit”. At the desk, choose it in the form. At the command line, add --junior yes or --junior no.
