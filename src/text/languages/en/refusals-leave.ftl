### Why leave was not booked, cancelled or ended. $asked and $booked are ranges of dates.

## Booking.

refusal-leave-backwards = The last day, { $last }, comes before the first. Please write the earlier date first.
    .page = The last day, { $last }, comes before the first.
refusal-leave-in-the-past = Leave cannot start in the past, and { $first } has gone (rule V2). It can start today.

refusal-leave-too-short = { $days ->
    [one] { $shortest ->
        [one] { $asked } is only { $days } day. Leave lasts at least { $shortest } day in a row (rule V2).
       *[other] { $asked } is only { $days } day. Leave lasts at least { $shortest } days in a row (rule V2).
    }
   *[other] { $shortest ->
        [one] { $asked } is only { $days } days. Leave lasts at least { $shortest } day in a row (rule V2).
       *[other] { $asked } is only { $days } days. Leave lasts at least { $shortest } days in a row (rule V2).
    }
}

refusal-leave-overlaps = { $asked } overlaps your leave for { $booked } (rule V2). To extend that, ask only for the days just before or after it.

refusal-leave-over-allowance = { $wanted ->
    [one] { $asked } needs { $wanted } day in { $year }, and you have only { $left } left that year (rule V1).
   *[other] { $asked } needs { $wanted } days in { $year }, and you have only { $left } left that year (rule V1).
}

refusal-leave-too-far-ahead = { $last } is more than two years away. Please check the year.

## Cancelling, and coming back early.

refusal-leave-nothing-to-cancel = You have no such leave to cancel.
refusal-leave-already-begun = Your leave for { $booked } has begun, so it cannot be cancelled (rule V6). Any move ends it.

# One entry of $choices in the next message.
refusal-leave-cancel-item = “leave cancel { $first }”

refusal-leave-which-to-cancel = You have more than one leave booked. Write { $choices }.
    .page = You have more than one leave booked. Each has its own button under “My data”.
refusal-not-on-leave = You are not on leave today. To drop leave that has not begun, write “leave cancel”.
    .page = You are not on leave today.

refusal-too-soon-back = { $shortest ->
    [one] Leave lasts at least { $shortest } day, so that word works from { $from } (rule V4). Any move ends your leave at once.
   *[other] Leave lasts at least { $shortest } days, so that word works from { $from } (rule V4). Any move ends your leave at once.
}
    .page = Leave has a least length, so you can end it in this way from { $from } (rule V4). Any move ends your leave at once.
