### Mails about leave. $dates is a range of dates, and $days is its length.

## To the member whose leave it is: subjects and headlines.

leave-booked-subject = Your leave is booked

leave-booked = { $days ->
    [one] Your leave is booked: { $dates } ({ $days } day).
   *[other] Your leave is booked: { $dates } ({ $days } days).
}

leave-extended-subject = Your leave is extended

leave-extended = { $days ->
    [one] Your leave is extended. It is now { $dates } ({ $days } day).
   *[other] Your leave is extended. It is now { $dates } ({ $days } days).
}

leave-cancelled-subject = Your leave is cancelled
leave-cancelled = Your leave for { $dates } is cancelled.
leave-back-subject = Welcome back
leave-ended = Your leave has ended, and your clocks are running again.
leave-suspended-until = The organiser has stopped your clocks from { $from } until { $until }.
leave-suspended = The organiser has stopped your clocks from { $from } until further notice.
leave-suspended-subject = Your clocks are stopped
leave-resumed = Your clocks are running again.

## To the member whose leave it is: what follows from it.

leave-clocks-stand = On those days your clocks stand still in all your games. Moving in any game while you are away ends your leave.
leave-none-used = This uses none of your leave. Moving in any game starts your clocks again.
leave-deadline-stays = Leave does not move a competition's deadline. Your games in { $competition } must still be finished by { $deadline }, unless an organiser extends that.
leave-games = Your games
leave-opponents-told = Your opponents have been told.

leave-partly-given-back = { $days ->
    [one] It counts as { $dates } ({ $days } day), and the rest is given back.
   *[other] It counts as { $dates } ({ $days } days), and the rest is given back.
}

leave-all-given-back = All its days are given back.

# One entry of $years in the next message.
leave-left-item = { $days ->
    [one] { $days } day of leave left in { $year }
   *[other] { $days } days of leave left in { $year }
}

leave-left = You have { $years }.

## To an opponent.

away-booked-subject = { $name } is taking leave

away-booked = { $days ->
    [one] { $name } is on leave for { $dates } ({ $days } day).
   *[other] { $name } is on leave for { $dates } ({ $days } days).
}

away-extended-subject = { $name } is taking more leave

away-extended = { $days ->
    [one] The leave of { $name } is now { $dates } ({ $days } day).
   *[other] The leave of { $name } is now { $dates } ({ $days } days).
}

away-cancelled-subject = { $name } has cancelled leave
away-cancelled = { $name } will not be away for { $dates } after all.
away-back-subject = { $name } is back
away-ended = { $name } is back from leave, which was to last until { $last }.
away-suspended-until = The organiser has stopped the clocks of { $name } from { $from } until { $until }.
away-suspended = The organiser has stopped the clocks of { $name } from { $from } until further notice.
away-suspended-subject = { $name } is away
away-resumed = { $name } is back, and their clocks are running again.
away-retired-subject = { $name } has left the club
away-retired = { $name } has left the club. An organiser will settle your game, and you cannot lose it on time meanwhile.
away-your-clock-runs = Their clock stands still on those days. Yours does not: when it is your turn, please move as usual.
