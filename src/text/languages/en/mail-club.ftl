### Mails about the club as a whole.

## An organiser's own words. The first two are subjects too.

announcement-from = A message from { $name }
announcement-from-organisers = A message from the organisers
announcement-to-all = This has gone to all members. A reply in ordinary words goes to the organisers.
announcement-to-players = This has gone to all who play in { $competition }. A reply in ordinary words goes to the organisers.

## Entries, and dates on which the club is closed.

entries-open-subject = Entries are open for { $name }
entries-open = You can now enter { $name }.
closed-subject = The club is closed
closed-on = The club is closed on { $date }.
closed-from = The club is closed from { $dates }.
closed-what-goes-on = Games by email go on, and deadlines stay as they are. A challenge on the ladder waits for as long as the club is closed.

## The numbers in the rules, as a table.

rules-changed-subject = A change in the rules
rules-changed = The organisers have changed the club's rules.
rules-change = { $is }, in place of { $was }
rules-kept-by-games = A game that is running keeps the rules for its clock that it began with.
rules-subject = The rules
rules-numbers = These are the numbers in the club's rules.
# $name is what an organiser types, and is not translated.
rules-value-and-name = { $value } (“{ $name }”)
rules-how-to-change = To change one, give its name, as in “set rule reach to 3”.
rule-name = { $rule ->
    [moves_per_period] Moves in each period of a game by email
    [long_move_days] Days on one move before a penalty
    [notice_by_day] Days within which to say that a move will take longer
    [penalty_days] Days that the penalty costs
    [early_warning_days] Days on one move before a warning
    [reminder_days] Days on one move before a reminder
    [reminder_days_with_notice] Days before a reminder, where notice was given
    [final_warning_hours] Hours between the last warning and the deadline
    [blitz_final_warning_hours] Hours between the last warning and the deadline, in Blitz
    [moves_between_offers] Moves between one draw offer and the next
    [dates_a_year] Days of leave in a year
    [shortest] Days in the shortest leave
    [invitation_days] Days for which an invitation stands
    [half_point_byes] Rounds of a Swiss that you can miss for half a point
    [reach] Players above you whom you may challenge on the ladder
    [challenge_days] Days for which a challenge stands
    [game_days] Days within which to play an accepted challenge
    [idle_days] Days with no ladder game before the organisers are told
    [play_off_games] Ladder games needed for the play-off
    [confirm_hours] Hours after which an unanswered result counts
    [dispute_days] Days within which a result can be disputed
    [renewal_reminder_days] Days of notice before a membership runs out
   *[hour] Hour of the day at which the digest goes
}

## Past winners, in a mail and on the website.

honours-title = Roll of honour
honours-none = No competition has been won yet.
honour-ladder = Top of the ladder, season { $season }
