### The German of ../en/phrases.ftl, which has the comments.

count-days = { $count ->
    [one] { $count } Tag
   *[other] { $count } Tage
}

span-none = keine Zeit
span-moment = weniger als eine Minute

span-minutes = { $minutes ->
    [one] { $minutes } Minute
   *[other] { $minutes } Minuten
}

span-hours = { $hours ->
    [one] { $hours } Stunde
   *[other] { $hours } Stunden
}

span-hours-minutes = { $hours ->
    [one] { $minutes ->
        [one] { $hours } Stunde { $minutes } Minute
       *[other] { $hours } Stunde { $minutes } Minuten
    }
   *[other] { $minutes ->
        [one] { $hours } Stunden { $minutes } Minute
       *[other] { $hours } Stunden { $minutes } Minuten
    }
}

span-days-hours = { $days ->
    [one] { $hours ->
        [one] { $days } Tag { $hours } Stunde
       *[other] { $days } Tag { $hours } Stunden
    }
   *[other] { $hours ->
        [one] { $days } Tage { $hours } Stunde
       *[other] { $days } Tage { $hours } Stunden
    }
}

date-and-time = { $date } um { $time } Uhr { $zone ->
    [CET] MEZ
    [CEST] MESZ
    [WET] WEZ
    [WEST] WESZ
    [EET] OEZ
    [EEST] OESZ
   *[other] { $zone }
}
time-of-day = { $hour }:{ $minute }
date-in-full = { $weekday }, { $day }. { $month } { $year }
date-without-weekday = { $day }. { $month } { $year }
date-day-and-month = { $day }. { $month }
date-month-and-year = { $month } { $year }
date-without-year = { $weekday }, { $day }. { $month }
date-range = { $first } bis { $last }

date-weekday = { $number ->
    [1] Montag
    [2] Dienstag
    [3] Mittwoch
    [4] Donnerstag
    [5] Freitag
    [6] Samstag
   *[7] Sonntag
}

date-month = { $number ->
    [1] Januar
    [2] Februar
    [3] März
    [4] April
    [5] Mai
    [6] Juni
    [7] Juli
    [8] August
    [9] September
    [10] Oktober
    [11] November
   *[12] Dezember
}

list-and = { $items } und { $item }
list-or = { $items } oder { $item }
list-comma = { $items }, { $item }
