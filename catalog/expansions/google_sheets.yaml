get_spreadsheet:
  - get a spreadsheet's details
  - list the sheets in a spreadsheet
  - what tabs does this workbook have
  - how is the budget file laid out
  - how many rows does that tab go to
  - look up a worksheet's id
create_spreadsheet:
  - create a spreadsheet
  - make a new Google Sheet
  - start a workbook for expenses
  - I need a fresh tracker
  - set up a blank table for the guest list
  - spin up something to hold these numbers
rename_spreadsheet:
  - rename a spreadsheet
  - change a spreadsheet's title
  - call the workbook something else
  - it still says untitled
  - put the year in the tracker's name
  - retitle the budget file
get_values:
  - read cells from a sheet
  - get the values in a range
  - what is in column B
  - pull the data out of the tracker
  - look up that customer's row
  - show me the formula behind the total
get_ranges:
  - read multiple ranges
  - batch get cell values
  - grab the totals from every tab
  - compare January's and February's numbers
  - fetch columns A and F together
  - pull a few different blocks from the workbook
update_values:
  - write values to cells
  - update a range in a sheet
  - change B4 to 250
  - put a sum formula at the bottom
  - set that row's status to paid
  - fill in the header line
update_ranges:
  - write to multiple ranges
  - batch update cell values
  - fix these five cells in one go
  - change the rate on every tab
  - apply a bunch of scattered corrections
  - tick off several different rows at once
append_rows:
  - append rows to a sheet
  - add a row of data
  - log this expense
  - stick the new lead at the bottom of the list
  - record today's numbers in the tracker
  - tack these entries onto the end
clear_values:
  - clear a range of cells
  - erase values from a sheet
  - blank out last month's numbers
  - wipe the data but keep the layout
  - reset the tracker
  - empty column D
find_and_replace:
  - find and replace in a spreadsheet
  - replace text across cells
  - swap the old product name everywhere in the workbook
  - turn every N/A into zero
  - fix that misspelling in all the tabs
  - change pending to open throughout
add_sheet:
  - add a sheet to a spreadsheet
  - create a new tab
  - I need another page for March
  - give the summary its own worksheet
  - start a blank tab in this workbook
  - make room for raw data on a separate page
rename_sheet:
  - rename a sheet
  - change a tab's name
  - Sheet1 should say Revenue
  - relabel that worksheet
  - call this page archive
  - fix the typo on the tab
duplicate_sheet:
  - duplicate a sheet
  - copy a tab in the same spreadsheet
  - clone the template page for April
  - back up this worksheet before I mess with it
  - make next week's tab like this one
  - give me a scratch version of that page
copy_sheet_to_spreadsheet:
  - copy a sheet to another spreadsheet
  - copy a tab into a different file
  - bring this page over to the master workbook
  - send the summary worksheet to their tracker
  - reuse that tab in next year's budget
  - gather these tabs in one workbook
delete_sheet:
  - delete a sheet
  - remove a tab from a spreadsheet
  - drop the scratch page
  - get rid of last year's worksheet
  - we do not need Sheet2
  - trash that tab and its data
insert_rows_or_columns:
  - insert blank rows
  - insert a column
  - make space above the header
  - squeeze in a field between B and C
  - I need an empty line after row ten
  - open a gap in the table
delete_rows_or_columns:
  - delete rows from a sheet
  - delete a column
  - take that customer's line out
  - drop the notes field entirely
  - cut lines five through nine
  - remove this record from the tracker
move_rows_or_columns:
  - move rows in a sheet
  - reorder columns
  - put the email field first
  - drag that line to the top
  - swap where these two fields sit
  - shift the totals to the far right
auto_resize_columns:
  - auto resize columns
  - fit column widths to content
  - the text is getting cut off
  - widen things so I can read them
  - tidy up the cramped cells
  - there is too much blank space in each field
freeze_rows_and_columns:
  - freeze the header row
  - unfreeze columns
  - keep the titles visible as I scroll
  - pin the first line
  - make the names stick on the left
  - lock the top of the table in view
sort_range:
  - sort a range
  - sort rows by a column
  - put the list in alphabetical order
  - biggest deals at the top
  - arrange the entries by date
  - rank these by score
delete_duplicate_rows:
  - remove duplicate rows
  - deduplicate a range
  - the same people are listed twice
  - keep only unique entries
  - clean the repeats out of the mailing list
  - dedupe the tracker
copy_range:
  - copy and paste cells
  - copy a range to another place
  - drag this formula all the way down
  - paste as values only
  - make that block look like this one
  - repeat these cells on the other tab
set_filter:
  - add a filter to a sheet
  - turn on the basic filter
  - give the headers those little arrows
  - let people narrow the table down
  - make this list filterable
  - switch on autofilter
add_dropdown:
  - add a dropdown to cells
  - set data validation from a list
  - status should only be open or closed
  - give people a pick list
  - stop folks typing random categories
  - make that column a select menu
add_named_range:
  - create a named range
  - name a range of cells
  - let me refer to this block as Prices
  - give that cell a label for formulas
  - define an alias for the lookup table
  - I am tired of typing that address
protect_range:
  - protect a range
  - lock cells from editing
  - nobody should touch the formulas
  - make the header read only
  - only finance may change these numbers
  - keep people from breaking this tab
format_text:
  - format text in cells
  - make the header row bold
  - turn those figures red
  - bigger letters for the title cell
  - cross out the finished lines
  - use a different typeface in the table
set_background_color:
  - set cell background color
  - highlight a row
  - shade the header gray
  - paint those boxes yellow
  - make the totals stand out with a fill
  - tint this column green
set_number_format:
  - set the number format of cells
  - format a column as currency
  - show these as dollars
  - only two decimal places please
  - the dates look like plain numbers
  - display the margin as a percent
add_conditional_format:
  - add conditional formatting
  - color cells by their value
  - anything below zero should go red
  - flag overdue items automatically
  - light up the rows that say urgent
  - turn it green once it passes the target
merge_cells:
  - merge cells
  - merge a range into one cell
  - stretch the title across the top
  - combine these boxes
  - have the heading span three columns
  - make one big cell out of them
add_chart:
  - add a chart to a spreadsheet
  - create a line chart from data
  - graph sales by month
  - plot these numbers
  - I want to see the trend visually
  - turn the table into a picture
batch_update:
  - run a spreadsheet batchUpdate
  - send raw Sheets API requests
  - draw borders around the table
  - build a pivot from this data
  - split those merged boxes again
  - hide a few columns
