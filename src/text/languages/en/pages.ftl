### What every page has, and the words that several pages share.

## Around every page.

page-skip = Skip to the page itself

# This and the next two name the menus, for screen readers.
page-menu-club = The club

page-menu-own = Your own pages
page-menu-section = This section
page-footer = { $club } · refereed by pawnpost

## The menus.

page-menu-ladder = Ladder
page-menu-competitions = Competitions
page-menu-games = Games
page-menu-rules = Rules
page-menu-my-games = My games
page-menu-my-data = My data
page-menu-desk = Desk
page-menu-sign-in = Sign in
page-menu-join = Join
page-menu-rehearsal = Rehearsal

## Pages that stand in for the one that was asked for: each a title and a text.

page-not-found-title = No such page
page-not-found = There is nothing at this address.
page-organisers-only-title = For organisers only
page-organisers-only = This page is for the club's organisers.
page-wrong-method = This address is not a page that can be opened in that way. Please start from the menu.
page-too-slow-title = This is taking too long
page-too-slow = The club's server has not finished within a minute. If you sent a form, it may still be acted on, so please look at how things stand before you send it again.
page-fault-title = Something has gone wrong
page-fault = The club's server has a fault, and nothing was done. Please try again later, or send a mail.
page-nothing-done-title = Nothing was done
page-form-stale = This form did not come from a current page of ours. Please open the page again, and try once more.
page-form-too-large = The form is too large, or cannot be read.

## At the top of the page that follows a form.

# A sentence with the reason follows.
page-changed-since-asked = Nothing has been done yet. Things have changed since you were asked.
page-nothing-done = Nothing was done.

page-done = That is done.

# How the history records a button. $typed is the mail command that does the same.
page-typed-on-website = { $typed } (on the website)

## Forms, and why one cannot be read. $text is what was typed into a box.

page-form-choose = Choose…
page-form-incomplete = Please fill in every box that is needed.
page-form-not-a-number = “{ $text }” is not a whole number of the right size.
page-form-not-a-date = “{ $text }” cannot be read: write a date as in 2027-05-03 or "3 May".
page-form-not-a-time = “{ $text }” is not a date or time that we can read.

# Only the organiser's desk has such boxes, and $reason is in English.
page-form-unreadable = “{ $text }” cannot be read: { $reason }.

page-form-not-understood = The form was not understood.

## Dates in tables, where room is short.

page-date-month = { $number ->
    [1] Jan
    [2] Feb
    [3] Mar
    [4] Apr
    [5] May
    [6] Jun
    [7] Jul
    [8] Aug
    [9] Sep
    [10] Oct
    [11] Nov
   *[12] Dec
}

page-date = { $day } { $month } { $year }

## The board, for screen readers: a piece that can be picked, and then each move that it has.

page-board-piece = { $role ->
    [king] king on { $from }
    [queen] queen on { $from }
    [rook] rook on { $from }
    [bishop] bishop on { $from }
    [knight] knight on { $from }
   *[pawn] pawn on { $from }
}

page-board-castles = king castles to { $square }

page-board-takes = { $role ->
    [king] king takes on { $square }
    [queen] queen takes on { $square }
    [rook] rook takes on { $square }
    [bishop] bishop takes on { $square }
    [knight] knight takes on { $square }
   *[pawn] pawn takes on { $square }
}

page-board-goes = { $role ->
    [king] king to { $square }
    [queen] queen to { $square }
    [rook] rook to { $square }
    [bishop] bishop to { $square }
    [knight] knight to { $square }
   *[pawn] pawn to { $square }
}

## After a form has been sent.

page-done-already = That was done when the form was first sent, and has not been done again.
# $line is a line of conditional moves, and $reason is a sentence.
page-line-not-kept = “{ $line }” was not kept. { $reason }
page-join-address = Your email address
page-join-junior = I am under 18
