### Why something was not done on the ladder or in a tournament.
### A message whose id ends in -item is one entry of the list in the message after it.

## Entering and challenging.

refusal-no-ladder = No ladder is running just now.
refusal-no-targets = There is nobody whom you can challenge just now.
refusal-targets = You can challenge { $names }.
refusal-needs-membership = { $name } needs a current ECF membership, Bronze or higher, to play rated games (rule L1). Please tell an organiser once it is renewed.
refusal-already-in = { $who } has already entered { $competition }.
refusal-not-in = { $who } is not playing in { $competition }.
refusal-already-challenged = You have already challenged { $name }, who has not answered yet.
refusal-challenged-by = { $name } has already challenged you. To play, write “accept { $name }”.
    .page = { $name } has already challenged you. To play, press “Accept” under “My games”.
refusal-no-challenge = You have no such invitation or challenge to withdraw. A game by email that has begun ends as any game does.
refusal-challenge-item = “withdraw challenge { $name }”
refusal-which-challenge = You have more than one invitation or challenge open. Write { $choices }.
    .page = You have more than one invitation or challenge open. Each has its own button under “My games”.
# $kind is cup or championship; translated, where $text has English words that the writer may not have typed; or other.
refusal-no-such-competition = { $kind ->
    [championship] There is no championship just now.
   *[other] There is no competition called “{ $text }” just now.
}
refusal-which-competition = That could be { $names }. Please write it again with the full name.
    .page = That could be { $names }. Please give the full name.
refusal-entries-closed = Entries for { $competition } closed on { $closed } (rule K1).

## Reporting, confirming and disputing a result.

refusal-competition-item = “in the { $competition }”
refusal-counts-in-which = That game could count in { $names }. Please write the whole line again, and end it with { $choices }.
    .page = That game could count in { $names }. Please say which it was played for.
refusal-vague-result = We cannot be sure of that result. Please put it on a line of its own, with the names: “I beat Ann”, “I lost to Ann”, “Bob drew with Ann” or “Ann declined at 19:30”. To give up a game by email, write “resign”.
    .page = We cannot be sure of that result. Please name both players.
refusal-bad-date = That date does not exist or has not come yet, or its weekday does not fit. Give the day on which you played, as in “yesterday” or “on Tuesday”, or its day and month.
    .page = That date has not come yet, or does not exist.
refusal-nothing-to-play = { $one } and { $other } have no game to play in that competition, or in any other.
refusal-before-draw = The draw for { $competition } was made only on { $drawn }, so no game of that date belongs to it. Please check the date.
refusal-forfeit-off-ladder = A challenge that was declined counts only on the ladder (rule L4). In another competition, an organiser can award the match.
refusal-played-by-email = Those games ({ $competition }) are played by email, so their results need no report.
refusal-too-late = The deadline in { $competition } was { $deadline }. If the game was played by then, add its date, as in “on { $example }”.
    .page = The deadline in { $competition } was { $deadline }, and that date is later. If the game was played by then, give the date on which it was.
refusal-lapsed = The time for that match in { $competition } is over. If the game was played, an organiser can still record it (rule E5).
refusal-not-your-result = Only one of the players, or an organiser, can report a result (rule L12).
refusal-no-such-result = There is no result { $number }.
refusal-no-result-to-answer = No such result of yours is waiting for an answer.

# $result is the message result-line.
refusal-result-item = { $number } for “{ $result }”

refusal-which-result = Which result do you mean? Add its number: { $choices }.
refusal-own-report = You reported this yourself, so it is for your opponent to confirm (rule L12).

refusal-dispute-too-late = { $days ->
    [one] A result can be disputed for { $days } day, and it is over (rule L12). An organiser can still correct it.
   *[other] A result can be disputed for { $days } days, and they are over (rule L12). An organiser can still correct it.
}

## A result that we have already: the first sentence, and then one of the other three.

refusal-already-reported = { $outcome ->
    [win] We already have it that { $first } beat { $second } on { $date }.
    [draw] We already have it that { $first } drew with { $second } on { $date }.
   *[forfeit] We already have it that { $second } declined a challenge from { $first } on { $date }.
}

refusal-reported-and-disputed = It is disputed, and the organisers will decide. For another game, add its date.
    .page = It is disputed, and the organisers will decide.
refusal-reported-and-counted = It counts. For another game, add its date.
    .page = It counts already.
refusal-reported-and-waiting = It is waiting to be confirmed. For another game, add its date.
    .page = It is waiting to be confirmed.

## The rules of the ladder.

refusal-not-on-ladder = { $name } is not on the ladder (rule L3). Anybody can join with “enter ladder”.
    .page = { $name } is not on the ladder (rule L3), or was not on that date.
refusal-inactive = { $name } is paused, on leave or without membership, and cannot challenge or be challenged (rule L3).

refusal-out-of-range = { $places ->
    [one] { $higher } is not the active player next above { $lower } (rule L3).
   *[other] { $higher } is not one of the { $places } active players next above { $lower } (rule L3).
}

refusal-not-above = { $opponent } is below { $challenger }, and a challenge goes upwards (rule L3).
refusal-busy = { $who } has a ladder game to play against { $opponent } first (rule L5).
refusal-played-that-date = { $who } already has a ladder game on { $date }, and one an evening is the limit (rule L8).

# $count is the number of names, for a language whose verb agrees with it.
refusal-rematch = { $count ->
    [one] These two have just met. { $names } must play somebody else first (rule L9).
   *[other] These two have just met. { $names } must play somebody else first (rule L9).
}

refusal-declined-too-late = Only a challenge made before { $time } must be played, so this is no forfeit (rule L4).
refusal-forfeited-already = { $name } has already forfeited that evening, and can do so only once (rule L4).
refusal-out-of-season = That date is outside the ladder's season (rule L12).

## The ladder has no title in a sentence.

refusal-already-on-ladder = { $who } has already entered the ladder.
refusal-not-in-ladder = { $who } is not playing in the ladder.
refusal-no-such-season = There is no competition called “season { $season }” just now.
refusal-beat-or-drew = “d.” is ambiguous: it may mean “defeated” or “drew”. Please say which: “{ $first } beat { $second }” or “{ $first } drew with { $second }”.
refusal-result-with-words = This result is left out, since we did not understand “{ $words }”, which may change what it means. If the game was played and is to count, write the result alone on its line. A match that was won by default is for an organiser to award.
refusal-result-under-heading = This result is left out, since we did not understand the heading “{ $heading }” above it. A heading can give a date or a competition, as in “Results for 5 January” or “Ladder results”.
refusal-result-unreadable = This looks like a result, but we could not read it. Write it as in “Ann Smith 1-0 Bob Jones”, with forenames first and a score of 1-0, 0-1 or ½-½.
refusal-nothing-to-enter = No event is taking entries at the moment. To join the ladder, write “enter ladder”.
    .page = No event is taking entries at the moment.
refusal-which-to-enter = Which would you like to enter? Write { $choices }.
    .page = Which would you like to enter? Choose { $choices }.
refusal-entry-item = “enter { $competition }”
