### Times, dates, counts and lists, which other messages take as their variables.

## Lengths of time and counts, in tables and inside sentences.

count-days = { $count ->
    [one] { $count } day
   *[other] { $count } days
}


span-none = no time
span-moment = less than a minute

span-minutes = { $minutes ->
    [one] { $minutes } minute
   *[other] { $minutes } minutes
}

span-hours = { $hours ->
    [one] { $hours } hour
   *[other] { $hours } hours
}

span-hours-minutes = { $hours ->
    [one] { $minutes ->
        [one] { $hours } hour { $minutes } minute
       *[other] { $hours } hour { $minutes } minutes
    }
   *[other] { $minutes ->
        [one] { $hours } hours { $minutes } minute
       *[other] { $hours } hours { $minutes } minutes
    }
}

span-days-hours = { $days ->
    [one] { $hours ->
        [one] { $days } day { $hours } hour
       *[other] { $days } day { $hours } hours
    }
   *[other] { $hours ->
        [one] { $days } days { $hours } hour
       *[other] { $days } days { $hours } hours
    }
}

## Dates and times. $day and $year are numbers, and $weekday and $month are the names below.

# $zone is an abbreviation such as GMT.
date-and-time = { $date } at { $time } { $zone }

# Each has two digits, and the hours run to 23.
time-of-day = { $hour }:{ $minute }

date-in-full = { $weekday } { $day } { $month } { $year }

# Members are also told to type this form and the next, so both must be forms that we can read.
date-without-weekday = { $day } { $month } { $year }

date-day-and-month = { $day } { $month }
date-month-and-year = { $month } { $year }

# The first date of a range that stays within one year.
date-without-year = { $weekday } { $day } { $month }

date-range = { $first } to { $last }

date-weekday = { $number ->
    [1] Monday
    [2] Tuesday
    [3] Wednesday
    [4] Thursday
    [5] Friday
    [6] Saturday
   *[7] Sunday
}

date-month = { $number ->
    [1] January
    [2] February
    [3] March
    [4] April
    [5] May
    [6] June
    [7] July
    [8] August
    [9] September
    [10] October
    [11] November
   *[12] December
}

## Lists are built from the left. $items is the list so far, and $item is the next.

list-and = { $items } and { $item }
list-or = { $items } or { $item }
list-comma = { $items }, { $item }
