### Will rolls and fright checks.

fright-nerve = Nerve
fright-own-table = Use your own fright table
fright-own-table-help = If you own the book, type its table into a spreadsheet: the roll in the first column, such as 4-5 or 40+, and the text in the second. Save that as CSV and pick it here. A failed fright check then shows your row, and you apply what it says.
fright-rating-hint = The number is added to their Will, so the lower it is, the worse.
