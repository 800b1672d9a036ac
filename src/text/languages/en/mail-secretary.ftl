### Results as a sheet has them, juniors who join, and members who are ill.

## A result that is left out. $words and $heading are what the reader wrote.

refusal-beat-or-drew = “d.” is ambiguous: it may mean “defeated” or “drew”. Please say which: “{ $first } beat { $second }” or “{ $first } drew with { $second }”.
refusal-result-with-words = This result is left out, since we did not understand “{ $words }”, which may change what it means. If the game was played and is to count, write the result alone on its line. A match that was won by default is for an organiser to award.
refusal-result-under-heading = This result is left out, since we did not understand the heading “{ $heading }” above it. A heading can give a date or a competition, as in “Results for 5 January” or “Ladder results”.
refusal-result-unreadable = This looks like a result, but we could not read it. Write it as in “Ann Smith 1-0 Bob Jones”, with forenames first and a score of 1-0, 0-1 or ½-½.
refusal-line-unread = We did not understand this line.

## Colours. $result is a result-in-full.

result-with-white = { $result }, with { $white } as White
result-white = { $white } had White.

## A result that could count in more than one competition.

question-which-competition = Which competition was that game in?
question-choice-competition = Reply “{ $number }”, or “{ $competition }”, to { $action }.
question-choice-competition-summary = Reply “{ $number }”, or “{ $competition }”, for this: { $summary }

## Entering.

refusal-nothing-to-enter = No event is taking entries at the moment. To join the ladder, write “enter ladder”.
    .page = No event is taking entries at the moment.
refusal-which-to-enter = Which would you like to enter? Write { $choices }.
    .page = Which would you like to enter? Choose { $choices }.
refusal-entry-item = “enter { $competition }”

## A newcomer who may be a junior.

admin-may-be-junior = “{ $hint }” may mean that this is a junior, whose surname is kept off the public pages. Please say which. By mail, write “junior” or “adult” after “add” or “admit”. At the desk, choose it in the form. At the command line, add --junior yes or --junior no.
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
page-join-address = Your email address
page-join-junior = I am under 18

## A mail that speaks of illness, the writer's own or somebody else's.

tag-trouble = Thank you for telling us
trouble = Thank you for telling us.
trouble-how-to-stop-clocks = No leave has been booked by this mail. If you need time away from your games, reply “leave { $days } days”, or give dates as in “leave 3 May to 17 May”. That stops your clocks. An organiser can also stop them for as long as you need, and give back time that you have lost.
doubt-shortest-leave = Leave lasts at least { $days } days in a row (rule V2), so we offer that many.
forwarded-no-leave = { $name } has no leave booked so far, so their clocks are running.

## Deadlines.

unfinished-otherwise = { $format ->
    [knockout] Otherwise both players are out (rule K7).
   *[all-play-all] Otherwise it scores nothing for either player (rule H2).
}
deadline-after-match = The later dates matter only if the game is still going then, as when an organiser gives the match longer.
games-match-first = to be finished by the end of { $date }; if it is still going after that: { $state }

# It stands beside the * of a game that has no result.
ending-label-void = closed with no result

## Odds and ends.

done-club-closed-on = The club is closed on { $date }; that date does not count towards the lapse of a challenge.
    .would = The club would be closed on { $date }; that date would not count towards the lapse of a challenge.
chore-unconfirmed = { $count ->
    [one] { $name } mailed a result or a command on { $date }, and it has not been carried out. It waits for their “yes” or “no” in reply to our question.
   *[other] { $name } mailed { $count } results or commands on { $date }, and none has been carried out. They wait for their “yes” or “no” in reply to our question.
}
refusal-slip-remedy = If your last move was a slip, reply “take back” to ask for it back.
    .page = If your last move was a slip, you can ask to take it back.
refusal-no-talk-remedy = The organisers can pass word on. To reach them, reply to any of our mails in ordinary words, without “say”.
    .page = The organisers can pass word on.
