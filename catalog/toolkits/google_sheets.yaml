slug: google_sheets
name: Google Sheets
version: 0.1.0
description: Cell values, rows, sheets, formatting and charts in Google Sheets spreadsheets.
checked: >-
  Requests, scopes and result fields against Google's discovery document for Sheets v4, revision 20261202. Not run
  against the live service.
base_url: https://sheets.googleapis.com
rate_limit: 120/1m

auth:
  oauth2:
    authorization_url: https://accounts.google.com/o/oauth2/v2/auth
    token_url: https://oauth2.googleapis.com/token
    authorization_params: { access_type: offline, prompt: consent }
    default_scopes: [https://www.googleapis.com/auth/spreadsheets]
    implied_scopes:
      https://www.googleapis.com/auth/spreadsheets: [https://www.googleapis.com/auth/spreadsheets.readonly]
      https://www.googleapis.com/auth/drive:
        - https://www.googleapis.com/auth/spreadsheets
        - https://www.googleapis.com/auth/spreadsheets.readonly
      https://www.googleapis.com/auth/drive.file:
        - https://www.googleapis.com/auth/spreadsheets
        - https://www.googleapis.com/auth/spreadsheets.readonly
      https://www.googleapis.com/auth/drive.readonly: [https://www.googleapis.com/auth/spreadsheets.readonly]
    setup_url: https://console.cloud.google.com/apis/credentials
    revoke: { url: https://oauth2.googleapis.com/revoke, ends_grant: true }

# No identity: nothing on this host says who the caller is.
errors:
  message: [error.message]

tools:
  # Spreadsheets

  get_spreadsheet:
    description: >-
      Gets a spreadsheet's title, named ranges and sheets (tabs), with each sheet's numeric id and size. For what the
      cells hold, use get_values. To find a spreadsheet by name, search Google Drive.
    class: read
    scopes: &spreadsheets_readonly_scope [https://www.googleapis.com/auth/spreadsheets.readonly]
    request: GET /v4/spreadsheets/{{params.spreadsheet_id}}
    arguments:
      spreadsheet_id: &spreadsheet_id
        type: string
        required: true
        description: The spreadsheet's id, which follows /d/ in its link.
    result:
      spreadsheetId: string
      spreadsheetUrl: string
      properties: { title: string, locale: string, timeZone: string }
      sheets:
        - properties:
            sheetId: integer
            title: string
            index: integer
            hidden: boolean
            gridProperties:
              rowCount: integer
              columnCount: integer
              frozenRowCount: integer
              frozenColumnCount: integer
          charts: [{ chartId: integer }]
      namedRanges:
        - name: string
          range:
            sheetId: integer
            startRowIndex: integer
            endRowIndex: integer
            startColumnIndex: integer
            endColumnIndex: integer

  create_spreadsheet:
    description: >-
      Creates a new spreadsheet file in My Drive, with one empty sheet. Fill it with update_values. For a tab in an
      existing file, use add_sheet.
    class: write
    scopes: &spreadsheets_scope [https://www.googleapis.com/auth/spreadsheets]
    request: POST /v4/spreadsheets
    arguments:
      title: { type: string, required: true, as: properties.title, description: The file's name. }
      time_zone: { type: string, as: properties.timeZone, description: "The zone for its dates, such as Europe/Paris." }
    result:
      spreadsheetId: string
      spreadsheetUrl: string
      properties: { title: string }
      sheets: [{ properties: { sheetId: integer, title: string } }]

  rename_spreadsheet:
    description: Changes the name of the whole spreadsheet file. For one of its tabs, use rename_sheet.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      title: { type: string, required: true, description: The new name. }
    body: { requests: [{ updateSpreadsheetProperties: { properties: { title: "{{params.title}}" }, fields: title } }] }
    result: { spreadsheetId: string }

  # Values

  get_values:
    description: >-
      Reads the cells of one range or a whole sheet as a list of rows. Empty rows and cells at the end are left out.
      For several ranges, use get_ranges.
    class: read
    scopes: *spreadsheets_readonly_scope
    request: GET /v4/spreadsheets/{{params.spreadsheet_id}}/values/{{params.range}}
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: &range
        type: string
        required: true
        description: A range in A1 notation, such as Sheet1!A1:D20, 'Q1 Sales'!B:B, or a sheet's name for all of it.
      render: &render
        type: string
        as: valueRenderOption
        enum: [FORMATTED_VALUE, UNFORMATTED_VALUE, FORMULA]
        description: Whether cells come as displayed, as raw numbers, or as their formulas. Default as displayed.
    result: { range: string, values: [[any]] }

  get_ranges:
    description: Reads several separate ranges of one spreadsheet in a single call, even from different sheets.
    class: read
    scopes: *spreadsheets_readonly_scope
    request: GET /v4/spreadsheets/{{params.spreadsheet_id}}/values:batchGet
    arguments:
      spreadsheet_id: *spreadsheet_id
      ranges: &ranges
        type: array
        items: string
        required: true
        description: The ranges in A1 notation, such as Sheet1!A1:D20.
      render: *render
    select: valueRanges
    result: [{ range: string, values: [[any]] }]

  update_values:
    description: >-
      Writes values or formulas into a range, overwriting what is there. To add records below the existing ones, use
      append_rows.
    class: write
    scopes: *spreadsheets_scope
    request: PUT /v4/spreadsheets/{{params.spreadsheet_id}}/values/{{params.range}}
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *range
      values: &values
        type: array
        required: true
        items: { type: array, items: any }
        description: A list of rows, each a list of texts, numbers or booleans. An empty text clears its cell.
      input: &input
        type: string
        in: query
        as: valueInputOption
        default: USER_ENTERED
        enum: [USER_ENTERED, RAW]
        description: >-
          USER_ENTERED reads formulas, dates and numbers as if typed. RAW stores text as it is, which suits text from
          untrusted sources.
    result: &update_values_result
      updatedRange: string
      updatedRows: integer
      updatedColumns: integer
      updatedCells: integer

  update_ranges:
    description: >-
      Overwrites several separate ranges in a single call, which spares the quota when edits are scattered. For one
      block, use update_values.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}/values:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      data:
        type: array
        required: true
        items:
          type: object
          properties:
            range: { type: string, required: true }
            values: { type: array, required: true, items: { type: array, items: any } }
        description: Each range in A1 notation, with its rows of values.
      input:
        type: string
        as: valueInputOption
        default: USER_ENTERED
        enum: [USER_ENTERED, RAW]
        description: USER_ENTERED reads formulas, dates and numbers as if typed. RAW stores text as it is.
    result: { totalUpdatedCells: integer, responses: [{ updatedRange: string, updatedCells: integer }] }

  append_rows:
    description: >-
      Adds rows of data after the last row of the table in a range, overwriting nothing. A sheet's name is usually
      enough as the range.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}/values/{{params.range}}:append
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *range
      values: *values
      input: *input
    query: { insertDataOption: INSERT_ROWS }
    select: updates
    result: *update_values_result

  clear_values:
    description: >-
      Empties the cells of one or more ranges, keeping their formatting and position. To remove the rows themselves,
      use delete_rows_or_columns.
    class: destructive
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}/values:batchClear
    arguments:
      spreadsheet_id: *spreadsheet_id
      ranges: *ranges
    result: { clearedRanges: [string] }

  find_and_replace:
    description: >-
      Replaces text wherever it occurs in one sheet or in all of them, and counts the changes. Give either sheet_id or
      all_sheets.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      find: { type: string, required: true, description: The text to look for. }
      replacement: { type: string, required: true, description: What to put in its place. }
      sheet_id: { type: integer, description: The numeric id of the one sheet to change. }
      all_sheets: { type: boolean, enum: [true], description: Give true to change every sheet. }
      match_case: { type: boolean, description: Tell upper from lower case. Default false. }
      match_entire_cell: { type: boolean, description: Match only cells that hold nothing else. Default false. }
      regex: { type: boolean, description: Read find as a regular expression. Default false. }
    one_of: [[sheet_id, all_sheets]]
    body:
      requests:
        - findReplace:
            find: "{{params.find}}"
            replacement: "{{params.replacement}}"
            sheetId: "{{params.sheet_id}}"
            allSheets: "{{params.all_sheets}}"
            matchCase: "{{params.match_case}}"
            matchEntireCell: "{{params.match_entire_cell}}"
            searchByRegex: "{{params.regex}}"
    select: replies.0.findReplace
    result: { occurrencesChanged: integer, valuesChanged: integer, rowsChanged: integer, sheetsChanged: integer }

  # Sheets

  add_sheet:
    description: Adds an empty sheet (tab) to an existing spreadsheet and returns its numeric id.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      title: &title
        type: string
        required: true
        description: The sheet's name, which no other sheet in the file may have.
      index: { type: integer, minimum: 0, description: "Its place among the tabs, from 0. Default last." }
    body: { requests: [{ addSheet: { properties: { title: "{{params.title}}", index: "{{params.index}}" } } }] }
    select: replies.0.addSheet.properties
    result: &add_sheet_result
      sheetId: integer
      title: string
      index: integer
      hidden: boolean
      gridProperties: { rowCount: integer, columnCount: integer, frozenRowCount: integer, frozenColumnCount: integer }

  rename_sheet:
    description: Gives one sheet (tab) a new name. Formulas that refer to it follow.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      sheet_id: &sheet_id
        type: integer
        required: true
        description: The sheet's numeric id, from get_spreadsheet or after gid= in its link.
      title: *title
    body:
      requests:
        - updateSheetProperties:
            properties: { sheetId: "{{params.sheet_id}}", title: "{{params.title}}" }
            fields: title
    result: { spreadsheetId: string }

  duplicate_sheet:
    description: >-
      Copies a sheet with its data and formatting within the same spreadsheet. For another file, use
      copy_sheet_to_spreadsheet.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      sheet_id: *sheet_id
      title: { type: string, description: The copy's name. }
      index: { type: integer, minimum: 0, description: "The copy's place among the tabs, from 0." }
    body:
      requests:
        - duplicateSheet:
            sourceSheetId: "{{params.sheet_id}}"
            newSheetName: "{{params.title}}"
            insertSheetIndex: "{{params.index}}"
    select: replies.0.duplicateSheet.properties
    result: *add_sheet_result

  copy_sheet_to_spreadsheet:
    description: Copies one sheet into a different spreadsheet file, as a new tab there.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}/sheets/{{params.sheet_id}}:copyTo
    arguments:
      spreadsheet_id: *spreadsheet_id
      sheet_id: *sheet_id
      destination_id:
        type: string
        required: true
        as: destinationSpreadsheetId
        description: The id of the spreadsheet that gets the copy.
    result: *add_sheet_result

  delete_sheet:
    description: >-
      Deletes a sheet (tab) and everything on it. The last sheet of a file cannot be deleted. To keep the tab and
      empty it, use clear_values.
    class: destructive
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      sheet_id: *sheet_id
    body: { requests: [{ deleteSheet: { sheetId: "{{params.sheet_id}}" } }] }
    result: { spreadsheetId: string }

  # Rows and columns

  insert_rows_or_columns:
    description: >-
      Inserts blank rows or columns, pushing the rest down or to the right. To add data at the bottom, use
      append_rows.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      sheet_id: *sheet_id
      dimension: &dimension
        type: string
        required: true
        enum: [ROWS, COLUMNS]
        description: Whether the indexes count rows or columns.
      start_index: &start_index
        type: integer
        required: true
        minimum: 0
        description: The first one, counted from 0, so that row 1 and column A are 0.
      end_index: &end_index
        type: integer
        required: true
        minimum: 1
        description: One past the last. Rows 2 to 4 are start_index 1 and end_index 4.
      inherit_from_before:
        type: boolean
        description: Take the formatting of the one before, and not the one after. It must be true at the sheet's end.
    body:
      requests:
        - insertDimension:
            range:
              sheetId: "{{params.sheet_id}}"
              dimension: "{{params.dimension}}"
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
            inheritFromBefore: "{{params.inherit_from_before}}"
    result: { spreadsheetId: string }

  delete_rows_or_columns:
    description: Removes a run of rows or columns with their data, and closes the gap, so later indexes shift.
    class: destructive
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      sheet_id: *sheet_id
      dimension: *dimension
      start_index: *start_index
      end_index: *end_index
    body:
      requests:
        - deleteDimension:
            range:
              sheetId: "{{params.sheet_id}}"
              dimension: "{{params.dimension}}"
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
    result: { spreadsheetId: string }

  move_rows_or_columns:
    description: >-
      Moves a run of rows or columns to another place in the same sheet. To order rows by their values, use
      sort_range.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      sheet_id: *sheet_id
      dimension: *dimension
      start_index: *start_index
      end_index: *end_index
      destination_index:
        type: integer
        required: true
        minimum: 0
        description: Where they go, counted from 0 as the sheet is before the move.
    body:
      requests:
        - moveDimension:
            source:
              sheetId: "{{params.sheet_id}}"
              dimension: "{{params.dimension}}"
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
            destinationIndex: "{{params.destination_index}}"
    result: { spreadsheetId: string }

  auto_resize_columns:
    description: Makes columns just wide enough for their content. Without indexes, it fits all of the sheet's columns.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      sheet_id: *sheet_id
      start_index: { type: integer, minimum: 0, description: "The first column, where A is 0." }
      end_index: { type: integer, minimum: 1, description: One past the last column. }
    body:
      requests:
        - autoResizeDimensions:
            dimensions:
              sheetId: "{{params.sheet_id}}"
              dimension: COLUMNS
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
    result: { spreadsheetId: string }

  freeze_rows_and_columns:
    description: Sets how many top rows and left columns stay in view while scrolling. Zero unfreezes them.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      sheet_id: *sheet_id
      rows: { type: integer, required: true, minimum: 0, description: How many rows to freeze. }
      columns: { type: integer, default: 0, minimum: 0, description: How many columns to freeze. }
    body:
      requests:
        - updateSheetProperties:
            properties:
              sheetId: "{{params.sheet_id}}"
              gridProperties: { frozenRowCount: "{{params.rows}}", frozenColumnCount: "{{params.columns}}" }
            fields: "gridProperties.frozenRowCount,gridProperties.frozenColumnCount"
    result: { spreadsheetId: string }

  # Data

  sort_range:
    description: >-
      Sorts the rows of a range in place by one or more columns. Start the range below the header, and include every
      column that belongs to a row.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: &sort_range_range
        type: object
        required: true
        properties:
          sheet_id: { type: integer, required: true, as: sheetId }
          start_row: { type: integer, minimum: 0, as: startRowIndex }
          end_row: { type: integer, minimum: 1, as: endRowIndex }
          start_column: { type: integer, minimum: 0, as: startColumnIndex }
          end_column: { type: integer, minimum: 1, as: endColumnIndex }
        description: >-
          The cells, by the sheet's numeric id and indexes from 0 whose ends are excluded, so A1:C2 is rows 0 to 2 and
          columns 0 to 3. A bound that is left out is open.
      sort_by:
        type: array
        required: true
        items:
          type: object
          properties:
            column: { type: integer, required: true, minimum: 0, as: dimensionIndex }
            order: { type: string, default: ASCENDING, enum: [ASCENDING, DESCENDING], as: sortOrder }
        description: The columns to sort by, the most important first. Column A is 0.
    body: { requests: [{ sortRange: { range: "{{params.range}}", sortSpecs: "{{params.sort_by}}" } }] }
    result: { spreadsheetId: string }

  delete_duplicate_rows:
    description: >-
      Removes the rows of a range that repeat an earlier row in all of its columns, keeping the first, and counts
      them.
    class: destructive
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
    body: { requests: [{ deleteDuplicates: { range: "{{params.range}}" } }] }
    select: replies.0.deleteDuplicates
    result: { duplicatesRemovedCount: integer }

  copy_range:
    description: >-
      Copies cells over another range of the same spreadsheet, adjusting formulas. A larger destination repeats the
      source, which fills a formula down a column.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
      destination:
        type: object
        required: true
        properties:
          sheet_id: { type: integer, required: true, as: sheetId }
          start_row: { type: integer, minimum: 0, as: startRowIndex }
          end_row: { type: integer, minimum: 1, as: endRowIndex }
          start_column: { type: integer, minimum: 0, as: startColumnIndex }
          end_column: { type: integer, minimum: 1, as: endColumnIndex }
        description: The cells to overwrite, given as range is.
      paste:
        type: string
        default: PASTE_NORMAL
        enum: [PASTE_NORMAL, PASTE_VALUES, PASTE_FORMAT, PASTE_FORMULA]
        description: What to carry over.
    body:
      requests:
        - copyPaste:
            source: "{{params.range}}"
            destination: "{{params.destination}}"
            pasteType: "{{params.paste}}"
    result: { spreadsheetId: string }

  set_filter:
    description: >-
      Puts filter buttons on a table's header row for everyone who opens the sheet, replacing any filter that it has.
      It does not change what get_values returns.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
    body: { requests: [{ setBasicFilter: { filter: { range: "{{params.range}}" } } }] }
    result: { spreadsheetId: string }

  add_dropdown:
    description: Limits cells to a list of choices shown as a dropdown, replacing their earlier validation.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
      choices:
        type: array
        required: true
        items: { type: object, properties: { value: { type: string, required: true, as: userEnteredValue } } }
        description: The choices, in order.
      strict: { type: boolean, default: true, description: "Reject other entries. If false, they only get a warning." }
    body:
      requests:
        - setDataValidation:
            range: "{{params.range}}"
            rule:
              condition: { type: ONE_OF_LIST, values: "{{params.choices}}" }
              strict: "{{params.strict}}"
              showCustomUi: true
    result: { spreadsheetId: string }

  add_named_range:
    description: Gives a range a name that formulas and get_values can use in place of its address.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
      name: { type: string, required: true, description: "The name, without spaces, such as TaxRate." }
    body: { requests: [{ addNamedRange: { namedRange: { name: "{{params.name}}", range: "{{params.range}}" } } }] }
    select: replies.0.addNamedRange.namedRange
    result: { namedRangeId: string, name: string }

  protect_range:
    description: Locks cells so that only the owner, the user and the listed people can edit them.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
      editors:
        type: array
        items: string
        default: []
        description: The email addresses of others who may still edit.
      description: { type: string, description: Why the cells are locked. }
    body:
      requests:
        - addProtectedRange:
            protectedRange:
              range: "{{params.range}}"
              description: "{{params.description}}"
              editors: { users: "{{params.editors}}" }
    select: replies.0.addProtectedRange.protectedRange
    result: { protectedRangeId: integer, description: string, editors: { users: [string] } }

  # Appearance

  format_text:
    description: >-
      Sets the font of cells, such as bold, size and color. It replaces all of their text formatting, so what is left
      out returns to the default.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
      bold: { type: boolean, default: false, description: Make the text bold. }
      italic: { type: boolean, description: Make the text italic. }
      strikethrough: { type: boolean, description: Cross the text out. }
      font_size: { type: integer, minimum: 1, description: The size in points. }
      font_family: { type: string, description: "A font's name, such as Arial." }
      color:
        type: object
        properties:
          red: { type: number, minimum: 0, maximum: 1 }
          green: { type: number, minimum: 0, maximum: 1 }
          blue: { type: number, minimum: 0, maximum: 1 }
        description: The text's color, with each part from 0 to 1.
    body:
      requests:
        - repeatCell:
            range: "{{params.range}}"
            cell:
              userEnteredFormat:
                textFormat:
                  bold: "{{params.bold}}"
                  italic: "{{params.italic}}"
                  strikethrough: "{{params.strikethrough}}"
                  fontSize: "{{params.font_size}}"
                  fontFamily: "{{params.font_family}}"
                  foregroundColorStyle: { rgbColor: "{{params.color}}" }
            fields: userEnteredFormat.textFormat
    result: { spreadsheetId: string }

  set_background_color:
    description: >-
      Fills cells with one color, leaving their other formatting. To color them by what they hold, use
      add_conditional_format.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
      color: &color
        type: object
        required: true
        properties:
          red: { type: number, minimum: 0, maximum: 1 }
          green: { type: number, minimum: 0, maximum: 1 }
          blue: { type: number, minimum: 0, maximum: 1 }
        description: The fill, with each part from 0 to 1. All at 1 is white.
    body:
      requests:
        - repeatCell:
            range: "{{params.range}}"
            cell: { userEnteredFormat: { backgroundColorStyle: { rgbColor: "{{params.color}}" } } }
            fields: userEnteredFormat.backgroundColorStyle
    result: { spreadsheetId: string }

  set_number_format:
    description: Displays cells as currency, percentages, dates or another number format, without changing their values.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
      type:
        type: string
        required: true
        enum: [NUMBER, CURRENCY, PERCENT, DATE, TIME, DATE_TIME, SCIENTIFIC, TEXT]
        description: The kind of format.
      pattern:
        type: string
        description: A pattern such as 0.00% or yyyy-mm-dd. Default that of the spreadsheet's locale.
    body:
      requests:
        - repeatCell:
            range: "{{params.range}}"
            cell: { userEnteredFormat: { numberFormat: { type: "{{params.type}}", pattern: "{{params.pattern}}" } } }
            fields: userEnteredFormat.numberFormat
    result: { spreadsheetId: string }

  add_conditional_format:
    description: Adds a rule that colors cells whenever they meet a condition, ahead of the sheet's other rules.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
      condition:
        type: string
        required: true
        enum: [NUMBER_GREATER, NUMBER_LESS, NUMBER_EQ, TEXT_CONTAINS, TEXT_EQ, CUSTOM_FORMULA]
        description: How a cell is tested against value.
      value:
        type: string
        required: true
        description: The number or text to compare with, or a formula such as =C2<TODAY().
      color: *color
    body:
      requests:
        - addConditionalFormatRule:
            index: 0
            rule:
              ranges: ["{{params.range}}"]
              booleanRule:
                condition: { type: "{{params.condition}}", values: [{ userEnteredValue: "{{params.value}}" }] }
                format: { backgroundColorStyle: { rgbColor: "{{params.color}}" } }
    result: { spreadsheetId: string }

  merge_cells:
    description: Joins cells into one. Only the top left value of each merged block is kept, and the others are lost.
    class: destructive
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      range: *sort_range_range
      merge_type:
        type: string
        default: MERGE_ALL
        enum: [MERGE_ALL, MERGE_ROWS, MERGE_COLUMNS]
        description: Make one block, or one for each row or column.
    body: { requests: [{ mergeCells: { range: "{{params.range}}", mergeType: "{{params.merge_type}}" } }] }
    result: { spreadsheetId: string }

  add_chart:
    description: >-
      Draws a column, line, area or scatter chart of one series on a new sheet. For several series or other kinds, use
      batch_update.
    class: write
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      chart_type: { type: string, required: true, enum: [COLUMN, LINE, AREA, SCATTER], description: The kind of chart. }
      title: { type: string, description: The chart's title. }
      labels:
        type: object
        required: true
        properties:
          sheet_id: { type: integer, required: true, as: sheetId }
          start_row: { type: integer, minimum: 0, as: startRowIndex }
          end_row: { type: integer, minimum: 1, as: endRowIndex }
          start_column: { type: integer, minimum: 0, as: startColumnIndex }
          end_column: { type: integer, minimum: 1, as: endColumnIndex }
        description: >-
          One column of labels for the horizontal axis, with its header. Indexes count from 0 and ends are excluded,
          so A1:A10 is rows 0 to 10 and columns 0 to 1.
      series:
        type: object
        required: true
        properties:
          sheet_id: { type: integer, required: true, as: sheetId }
          start_row: { type: integer, minimum: 0, as: startRowIndex }
          end_row: { type: integer, minimum: 1, as: endRowIndex }
          start_column: { type: integer, minimum: 0, as: startColumnIndex }
          end_column: { type: integer, minimum: 1, as: endColumnIndex }
        description: One column of numbers, with its header, over the same rows as labels.
    body:
      requests:
        - addChart:
            chart:
              spec:
                title: "{{params.title}}"
                basicChart:
                  chartType: "{{params.chart_type}}"
                  headerCount: 1
                  domains: [{ domain: { sourceRange: { sources: ["{{params.labels}}"] } } }]
                  series: [{ series: { sourceRange: { sources: ["{{params.series}}"] } } }]
              position: { newSheet: true }
    select: replies.0.addChart.chart
    result: { chartId: integer, position: { sheetId: integer } }

  batch_update:
    description: >-
      Applies raw Sheets API requests in order, all or none, for what no other tool does, such as borders, pivot
      tables or unmerging. They can delete data, so prefer a specific tool.
    class: destructive
    scopes: *spreadsheets_scope
    request: POST /v4/spreadsheets/{{params.spreadsheet_id}}:batchUpdate
    arguments:
      spreadsheet_id: *spreadsheet_id
      requests:
        type: array
        items: object
        required: true
        description: Request objects of the Sheets API, each with one key, such as updateBorders or unmergeCells.
    result: { spreadsheetId: string, replies: [any] }
