### Time controls other than so many moves in so many days. Each length of time is as in “3 days”.

## Their names, which stand inside a sentence. $rate is the same control without its last part.

rate-doubling = { $rate }, doubling after { $after }
rate-increment = { $first } plus { $added } a move
rate-capped = { $rate }, up to { $most }
rate-per-move = { $each } a move
rate-per-move-with-bank = { $each } a move, with a bank of { $bank }
rate-triple = Triple Block, { $clock } plus { $added } a move, with a bank of { $bank }

## How they work.

rate-explained = { $moves ->
    [one] You get { $time } for each move, and time that you do not use is carried forward.
   *[other] You get { $time } for every { $moves } moves, and time that you do not use is carried forward.
}
rate-doubling-explained = Once a move has taken { $after }, each further day on it counts as two.
rate-increment-explained = You begin with { $first }, and get { $added } more after each of your moves.
rate-capped-explained = You begin with { $first }, and get { $added } more after each of your moves, but you never have more than { $most }.
rate-per-move-explained = You have { $each } for each move, and time that you do not use is not carried forward.
rate-bank-explained = You have { $each } for each move. If you take longer, the rest comes out of your bank of { $bank }, which is never refilled.
rate-triple-explained = Your clock holds at most { $clock }, and you lose if it runs out. Each of your first { $moves } moves earns { $added }. After each move, your bank fills the clock as far as it can; it starts with { $bank }. Leave does not stop this clock.

clocks-left-with-bank = { $span } left, and { $bank } in the bank
clocks-last-possible = The game will be over by { $date } at the latest.
page-clock-bank = Your bank
page-clock-adjudicated-after = Adjudicated after
page-clock-last-possible = Last possible date
refusal-bad-time-control = We cannot read “{ $text }” as a time control. Write it as in 10/30, 10/50 double 20, 30+3 max 60, 3 days a move, or triple 50+5 bank 75.
refusal-control-too-long = No number in it can be above 999.
refusal-control-zero = It needs at least one day and one move.
refusal-control-low-cap = The number after max cannot be less than the days that you begin with.
refusal-control-per-move = If you meant that time for each move, write it as in “3 days a move”.

## Leave.

settings-auto-leave = Automatic leave before a loss on time
page-preferences-auto-leave = Book a week of my leave just before I would lose on time
action-auto-leave = { $is_on ->
    [yes] have leave booked just before a loss on time
   *[no] stop having leave booked before a loss on time
}
leave-automatic-subject = We have booked leave for you
leave-automatic = You were about to lose on time, so we have booked leave for { $dates }, as you asked (rule V8).
leave-automatic-move-now = Please move before this leave ends, since your time is then up. It is booked only once for a move.
away-not-in-game = Game { $game } has no leave, so their clock goes on running there.
leave-not-in-game = Game { $game } against { $opponent } has no leave, so that clock goes on running. Moving there does not end your leave.
