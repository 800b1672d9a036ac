### Mails about the result of a game at the club. Where a message selects on $outcome, $first is the winner if there is
### one.
### In a pair reply-… and reply-…-meaning, the first is words to type.

## How to report a result.

reply-won = { $competition ->
    [ladder] I beat { $opponent } on the ladder
    [cup] I beat { $opponent } in the cup
    [championship] I beat { $opponent } in the championship
   *[unnamed] I beat { $opponent }
}

reply-won-meaning = if you won

reply-lost = { $competition ->
    [ladder] I lost to { $opponent } on the ladder
    [cup] I lost to { $opponent } in the cup
    [championship] I lost to { $opponent } in the championship
   *[unnamed] I lost to { $opponent }
}

reply-lost-meaning = if you lost

reply-drew = { $competition ->
    [ladder] I drew with { $opponent } on the ladder
    [cup] I drew with { $opponent } in the cup
    [championship] I drew with { $opponent } in the championship
   *[unnamed] I drew with { $opponent }
}

reply-drew-meaning = after a draw

## The result itself.

result-subject = { $competition }: the game between { $first } and { $second }

result-report = { $outcome ->
    [win] The report is that { $first } beat { $second }.
    [draw] The report is that { $first } drew with { $second }.
   *[forfeit] The report is that { $second } declined a challenge from { $first }.
}

result-number = This is result { $number } ({ $competition }), of { $date }.
result-forfeit = To decline at the club is a loss on the ladder, and is not rated (rule L4).
organisers-reason = The organiser's reason:

# A heading above the ladder.
result-rung = You are on rung { $rung }

## Headlines.

result-reported = Thank you. We have asked { $opponent } to confirm.

result-to-confirm = { $outcome ->
    [win] Is it right that { $first } beat { $second }?
    [draw] Is it right that { $first } drew with { $second }?
   *[forfeit] Is it right that { $second } declined a challenge from { $first }?
}

result-counted = { $outcome ->
    [win] Recorded: { $first } beat { $second }.
    [draw] Recorded: { $first } drew with { $second }.
   *[forfeit] Recorded: { $second } declined a challenge from { $first }.
}

result-corrected = { $outcome ->
    [win] Corrected: { $first } beat { $second }.
    [draw] Corrected: { $first } drew with { $second }.
   *[forfeit] Corrected: { $second } declined a challenge from { $first }.
}

result-disputed = This result is disputed, and the organisers will decide.
result-annulled = This result has been annulled.
result-decide-dispute = A result is disputed, and needs your decision.
result-decide-unconfirmed = A result has not been confirmed, and needs your decision.

## What happens next, and what the reader can do.

result-how-to-confirm = Reply “confirm” if that is right, or “dispute” if it is not.
result-counts-on = Without an answer, it counts on { $time }.
result-goes-to-organisers = Without an answer, it goes to the organisers.

result-how-to-dispute = { $days ->
    [one] If it is wrong, reply “dispute” within { $days } day of its report.
   *[other] If it is wrong, reply “dispute” within { $days } days of its report.
}

reply-uphold = uphold result { $number }
reply-uphold-meaning = makes it count as it is
reply-correct = correct result { $number } to { $second } beat { $first } because …
reply-correct-meaning = changes it
reply-annul = annul result { $number } because …
reply-annul-meaning = strikes it out

## Who has disputed a result, and why. The desk shows these too.

dispute-unexplained = { $name } disputes it, and has not said why.
dispute-in-words = { $name } disputes it: “{ $words }”

dispute-by-account = { $outcome ->
    [win] { $name } disputes it, and says that { $first } beat { $second }.
    [draw] { $name } disputes it, and says that it was a draw.
   *[forfeit] { $name } disputes it, and says that { $second } declined a challenge from { $first }.
}
result-with-white = { $result }, with { $white } as White
result-white = { $white } had White.
