get_document:
  - read a Google Doc
  - get a document's content
  - what does the proposal say
  - summarize these meeting notes
  - open the write-up
  - find where the pricing section starts
get_document_tabs:
  - read all tabs of a document
  - list a doc's tabs with their content
  - what is on the other pages in the sidebar
  - the appendix is in a second tab
  - give me the entire multi-part doc
  - go through each section tab of the handbook
create_document:
  - create a Google Doc
  - make a new document
  - start a page for meeting notes
  - I need somewhere to write the proposal
  - open a blank write-up
  - begin a fresh draft of the essay
add_tab:
  - add a tab to a document
  - create a document tab
  - give the appendix its own spot in the sidebar
  - start a separate part for this week's notes
  - make a subpage in the doc
  - split research off into another tab
append_text:
  - append text to a document
  - add a paragraph at the end of a doc
  - jot today's notes at the bottom
  - write this into the draft
  - tack on a conclusion
  - keep a running log in that doc
insert_text:
  - insert text at a position in a doc
  - add text at the beginning of a document
  - slip a sentence in after the intro
  - put a summary up top
  - fill in that table cell
  - write a line under the second heading
replace_text:
  - find and replace in a document
  - replace all occurrences of text in a doc
  - fill in the placeholders in the contract
  - swap the client's name throughout
  - fix that typo everywhere
  - reword this sentence in the draft
delete_content:
  - delete text from a document
  - remove a range of content in a doc
  - cut the second paragraph
  - strike that whole section
  - wipe the draft so I can start over
  - take the old table out of the write-up
format_text:
  - make text bold in a doc
  - italicize a range of text
  - emphasize that sentence
  - cross out the old deadline
  - put a line under the warning
  - make those words stand out
set_font:
  - change the font in a document
  - set the text size
  - the letters are too small
  - put the essay in Times twelve point
  - use monospace for that snippet
  - switch the typeface of this passage
link_text:
  - add a hyperlink in a doc
  - link text to a URL
  - make those words clickable
  - point that phrase at our website
  - hook the citation up to its source
  - have the ticket number open the ticket
set_paragraph_style:
  - make a paragraph a heading
  - apply a paragraph style
  - turn that line into a section title
  - this should be an H2
  - get it to show up in the outline
  - put that back to regular body text
align_paragraphs:
  - align paragraphs in a doc
  - center text in a document
  - put the title in the middle
  - push the date over to the right
  - make both margins even
  - line it back up on the left
create_list:
  - create a bulleted list in a doc
  - number a set of paragraphs
  - make these lines bullet points
  - turn the action items into tick boxes
  - show the steps as one two three
  - format that as a checklist
remove_bullets:
  - remove bullets from paragraphs
  - clear list formatting in a doc
  - lose the dots in front of these lines
  - this should not be numbered
  - turn the points back into prose lines
  - drop the tick boxes
insert_table:
  - insert a table in a doc
  - add a table to a document
  - I need a three by four grid here
  - set up a side by side comparison
  - put in boxes for the schedule
  - lay the pricing out in rows and columns
insert_table_row:
  - add a row to a table in a doc
  - insert a table row
  - the grid needs one more line
  - make room for another item in the quote
  - extend the schedule in the write-up
  - squeeze an entry in above the total
insert_table_column:
  - add a column to a table in a doc
  - insert a table column
  - the grid needs a field for owner
  - make room for one more vendor in the comparison
  - put a notes section on the right of the table
  - widen the matrix in the write-up
delete_table_row:
  - delete a row from a table in a doc
  - remove a table row
  - take that line item out of the quote
  - drop the blank line in the grid
  - cut the cancelled session from the schedule table
  - that entry does not belong in the matrix
insert_image:
  - insert an image in a doc
  - add a picture to a document
  - put our logo at the top
  - drop the screenshot under that paragraph
  - embed this diagram in the report
  - illustrate the section with a photo
insert_page_break:
  - insert a page break
  - add a page break to a doc
  - start the chapter on a fresh sheet
  - push the appendix to the next page
  - keep the cover by itself
  - signatures should begin on their own page
create_header:
  - add a header to a document
  - create a page header
  - show the company name atop every page
  - I want a letterhead
  - put a running title on each sheet
  - stamp draft across the top margin
create_footer:
  - add a footer to a document
  - create a page footer
  - put confidential at the bottom of every page
  - I need a copyright line on each sheet
  - repeat our address in the lower margin
  - small print down below throughout
batch_update:
  - run a document batchUpdate
  - send raw Docs API requests
  - highlight that passage in yellow
  - stick a footnote on this claim
  - narrow the page margins
  - make all these edits to the doc in one shot
