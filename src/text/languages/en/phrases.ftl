### Times, dates, counts and lists, which other messages take as their variables.

count-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}
