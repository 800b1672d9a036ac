### “My games”: a member's games, challenges, results and competitions.

## The page.

page-manager-title = My games

page-manager-lead = { $waiting ->
    [0] Hello, { $name }. Nothing needs you just now.
    [one] Hello, { $name }. One thing needs you.
   *[other] Hello, { $name }. { $waiting } things need you, the most urgent first.
}

page-manager-own-turn = For you to do
page-manager-waiting = Waiting for others
page-manager-ended = Just ended
page-manager-competitions = Competitions
page-manager-more = More
page-manager-all-games = All my games, finished ones too

## A game's card.

page-card-game = { $side ->
    [white] Game { $game }, { $competition }. You have White.
   *[black] Game { $game }, { $competition }. You have Black.
}

page-card-friendly = { $side ->
    [white] Game { $game }, a friendly. You have White.
   *[black] Game { $game }, a friendly. You have Black.
}

page-card-draw-offered = You are offered a draw.
page-card-move = Make your move
page-card-open = Open

## Invitations and challenges. $rate is as in “10 moves in 30 days”.

page-invitation-agreed = You and { $name } have agreed on a ladder game. Please play it and report it by { $time }.

page-invitation-sent = { $is_ladder ->
    [yes] You have asked { $name } for a ladder game. They can answer until { $time }.
   *[no] You have asked { $name } for a friendly game. They can answer until { $time }.
}

page-invitation-received = { $is_ladder ->
    [yes] { $name } asks you for a ladder game. Please answer by { $time }.
   *[no] { $name } asks you for a friendly game. Please answer by { $time }.
}

page-invitation-accept = Accept
page-invitation-rate = The time limit is { $rate }.
page-invitation-decline = Decline
page-invitation-call-off = Call it off

## Results that are not settled. $first is the winner, if there is one.

page-result-disputed = { $outcome ->
    [win] The organisers will decide whether { $first } beat { $second } on { $date } ({ $competition }).
    [draw] The organisers will decide whether { $first } drew with { $second } on { $date } ({ $competition }).
   *[forfeit] The organisers will decide whether { $second } declined a challenge from { $first } on { $date } ({ $competition }).
}

page-result-reported = { $outcome ->
    [win] You reported that { $first } beat { $second } on { $date } ({ $competition }). It waits for your opponent.
    [draw] You reported that { $first } drew with { $second } on { $date } ({ $competition }). It waits for your opponent.
   *[forfeit] You reported that { $second } declined a challenge from { $first } on { $date } ({ $competition }). It waits for your opponent.
}

page-result-to-confirm = { $outcome ->
    [win] We were told that { $first } beat { $second } on { $date } ({ $competition }). Is that right?
    [draw] We were told that { $first } drew with { $second } on { $date } ({ $competition }). Is that right?
   *[forfeit] We were told that { $second } declined a challenge from { $first } on { $date } ({ $competition }). Is that right?
}

page-result-confirm = Yes, confirm it
page-result-answer-by = Please answer by { $time }.
page-result-dispute = No, dispute it

## The ladder's card.

page-card-ladder-not-on = You are not on it.
page-card-ladder-join = Join the ladder
page-card-ladder-entered = You have entered. We will write when it starts.
page-card-ladder-paused = You are paused, on rung { $rung }.
page-card-ladder-resume = Play again
page-card-ladder-rung = You are on rung { $rung } of { $rungs }.
page-card-ladder-no-targets = There is nobody whom you can challenge just now.
page-card-ladder-whom = Challenge
page-card-ladder-challenge = Send the challenge
page-card-ladder-break = Take a break
page-card-ladder-break-note = You keep your rung, but cannot challenge or be challenged.
page-card-ladder-pause = Pause

## A tournament's card.

# $fixture is as in “Ann v Bob, by 3 May 2027.”, with its own full stop.
page-card-next-match = { $is_later ->
    [yes] Still to come: { $fixture }
   *[no] Your match: { $fixture }
}

page-card-enter = Enter
page-card-night = The round is on { $date }, and you are on board { $board }.
page-card-entered = You have entered.
page-card-withdraw = Withdraw
page-card-withdraw-question = Withdraw from this competition?
page-card-withdraw-yes = Yes, withdraw me
page-card-competition-over = That competition is over.

## The form to invite a member.

page-invite-title = Invite a member to a friendly game
page-invite-opponent = Opponent
page-invite-rate = Time limit
page-invite-send = Send the invitation

## The form to report a game.

page-report-title = Report a game played at the club
page-report-opponent = Against
page-report-result = Result
page-report-won = I won
page-report-lost = I lost
page-report-drew = We drew
page-report-declined = They declined my challenge
page-report-competition = Played for
page-report-ladder = Ladder
page-report-date = Date
page-report-colour = I had
page-report-colour-unknown = I do not remember
page-report-time = If they declined: at what time?
page-report-send = Report it
page-report-question = Send this report?
page-report-known = We already have it that { $result }.
page-report-yes = Yes, report it
page-report-needs-time = Please say at what time they declined, since that decides whether it is a forfeit (rule L4).
page-report-needs-result = Please say how the game ended.

## The form to dispute a result.

page-dispute-title = Dispute a recent result

# $result is as in “Ann beat Bob”.
page-dispute-choice = { $result }, { $date }

page-dispute-send = Ask the organisers to decide
page-dispute-question = Dispute this result?
page-dispute-why = What is wrong with it? Only the organisers see this.
page-dispute-yes = Yes, dispute it

## Writing to an opponent at the board.

page-reach-title = Reach somebody whom you are to play at the club
page-reach-words = Your words
page-reach-send = Send them
