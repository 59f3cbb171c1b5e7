slug: google_docs
name: Google Docs
version: 0.1.0
description: Text, styles, lists, tables, images and tabs in Google Docs documents.
checked: >-
  Requests, scopes and result fields against Google's discovery document for Docs v1, revision 20261006. Not run
  against the live service.
base_url: https://docs.googleapis.com
rate_limit: 300/1m

auth:
  oauth2:
    authorization_url: https://accounts.google.com/o/oauth2/v2/auth
    token_url: https://oauth2.googleapis.com/token
    authorization_params: { access_type: offline, prompt: consent }
    default_scopes: [https://www.googleapis.com/auth/documents]
    implied_scopes:
      https://www.googleapis.com/auth/documents: [https://www.googleapis.com/auth/documents.readonly]
      https://www.googleapis.com/auth/drive:
        - https://www.googleapis.com/auth/documents
        - https://www.googleapis.com/auth/documents.readonly
      https://www.googleapis.com/auth/drive.file:
        - https://www.googleapis.com/auth/documents
        - https://www.googleapis.com/auth/documents.readonly
      https://www.googleapis.com/auth/drive.readonly: [https://www.googleapis.com/auth/documents.readonly]
    setup_url: https://console.cloud.google.com/apis/credentials
    revoke: { url: https://oauth2.googleapis.com/revoke, ends_grant: true }

# No identity: nothing on this host says who the caller is.
errors:
  message: [error.message]

tools:
  # Documents

  get_document:
    description: >-
      Reads the paragraphs and tables of a document's first tab, with the indexes that the editing tools take. Every
      edit shifts the indexes after it. For all tabs, use get_document_tabs. To find a document by name, search Google
      Drive.
    class: read
    scopes: &documents_readonly_scope [https://www.googleapis.com/auth/documents.readonly]
    request: GET /v1/documents/{{params.document_id}}
    arguments:
      document_id: &document_id
        type: string
        required: true
        description: The document's id, which follows /d/ in its link.
    result:
      documentId: string
      title: string
      revisionId: string
      body:
        content:
          - startIndex: integer
            endIndex: integer
            paragraph:
              elements: [{ textRun: { content: string } }]
              paragraphStyle: { namedStyleType: string }
              bullet: { nestingLevel: integer }
            table:
              rows: integer
              columns: integer
              tableRows:
                - tableCells:
                    - content:
                        - startIndex: integer
                          endIndex: integer
                          paragraph: { elements: [{ textRun: { content: string } }] }

  get_document_tabs:
    description: >-
      Reads every tab of a document, nested ones included, with each tab's id, title and content. It is longer than
      get_document, so use it when there are several tabs.
    class: read
    scopes: *documents_readonly_scope
    request: GET /v1/documents/{{params.document_id}}
    arguments:
      document_id: *document_id
    query: { includeTabsContent: true }
    result:
      documentId: string
      title: string
      tabs:
        - tabProperties: { tabId: string, title: string }
          documentTab:
            body:
              content:
                - startIndex: integer
                  endIndex: integer
                  paragraph:
                    elements: [{ textRun: { content: string } }]
                    paragraphStyle: { namedStyleType: string }
                    bullet: { nestingLevel: integer }
                  table:
                    rows: integer
                    columns: integer
                    tableRows:
                      - tableCells:
                          - content:
                              - startIndex: integer
                                endIndex: integer
                                paragraph: { elements: [{ textRun: { content: string } }] }
          childTabs:
            - tabProperties: { tabId: string, title: string }
              documentTab:
                body:
                  content:
                    - startIndex: integer
                      endIndex: integer
                      paragraph:
                        elements: [{ textRun: { content: string } }]
                        paragraphStyle: { namedStyleType: string }
                        bullet: { nestingLevel: integer }
                      table:
                        rows: integer
                        columns: integer
                        tableRows:
                          - tableCells:
                              - content:
                                  - startIndex: integer
                                    endIndex: integer
                                    paragraph: { elements: [{ textRun: { content: string } }] }
              childTabs:
                - tabProperties: { tabId: string, title: string }
                  documentTab:
                    body:
                      content:
                        - startIndex: integer
                          endIndex: integer
                          paragraph:
                            elements: [{ textRun: { content: string } }]
                            paragraphStyle: { namedStyleType: string }
                            bullet: { nestingLevel: integer }
                          table:
                            rows: integer
                            columns: integer
                            tableRows:
                              - tableCells:
                                  - content:
                                      - startIndex: integer
                                        endIndex: integer
                                        paragraph: { elements: [{ textRun: { content: string } }] }

  create_document:
    description: Creates an empty document in My Drive. Write in it with append_text.
    class: write
    scopes: &documents_scope [https://www.googleapis.com/auth/documents]
    request: POST /v1/documents
    arguments:
      title: { type: string, required: true, description: The document's name. }
    result: { documentId: string, title: string }

  add_tab:
    description: Adds an empty tab to a document, and returns the id that other tools take as tab_id.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      title: { type: string, required: true, description: The tab's name. }
      parent_tab_id: { type: string, description: The tab to nest it under. }
    body:
      requests:
        - { addDocumentTab: { tabProperties: { title: "{{params.title}}", parentTabId: "{{params.parent_tab_id}}" } } }
    select: replies.0.addDocumentTab.tabProperties
    result: { tabId: string, title: string, index: integer }

  # Text

  append_text:
    description: >-
      Adds plain text at the end of a document, or of a header or footer, with no need for an index. Begin with a line
      break to start a new paragraph. Markdown is not interpreted.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      text: &text { type: string, required: true, description: The text. Each line break starts a paragraph. }
      segment_id:
        type: string
        default: ""
        description: The id of a header or footer to write in. Empty means the body.
      tab_id: &tab_id { type: string, description: "The tab's id, from get_document_tabs. Default the first tab." }
    body:
      requests:
        - insertText:
            text: "{{params.text}}"
            endOfSegmentLocation: { segmentId: "{{params.segment_id}}", tabId: "{{params.tab_id}}" }
    result: { documentId: string }

  insert_text:
    description: >-
      Inserts plain text at a position inside an existing paragraph or table cell. For the very end, use append_text.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      text: *text
      index: &index
        type: integer
        required: true
        minimum: 1
        description: The position, from get_document, in UTF-16 units. The body starts at 1.
      tab_id: *tab_id
    body:
      requests:
        - insertText: { text: "{{params.text}}", location: { index: "{{params.index}}", tabId: "{{params.tab_id}}" } }
    result: { documentId: string }

  replace_text:
    description: >-
      Replaces every occurrence of a text in all tabs, and counts them. It needs no indexes, so it suits corrections
      and filling in templates.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      find: { type: string, required: true, description: The exact text to look for. }
      replacement: { type: string, required: true, description: What to put in its place. An empty text removes it. }
      match_case: { type: boolean, default: true, description: Tell upper from lower case. }
    body:
      requests:
        - replaceAllText:
            containsText: { text: "{{params.find}}", matchCase: "{{params.match_case}}" }
            replaceText: "{{params.replacement}}"
    select: replies.0.replaceAllText
    result: { occurrencesChanged: integer }

  delete_content:
    description: >-
      Deletes the text, images or whole tables between two indexes. The body's last line break cannot be deleted, so
      stop one short of the final endIndex.
    class: destructive
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      start_index: &start_index
        type: integer
        required: true
        minimum: 1
        description: Where the range starts, from get_document.
      end_index: &end_index
        type: integer
        required: true
        minimum: 2
        description: Where the range ends. This position is not included.
      tab_id: *tab_id
    body:
      requests:
        - deleteContentRange:
            range:
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
              tabId: "{{params.tab_id}}"
    result: { documentId: string }

  # Styles

  format_text:
    description: >-
      Sets bold, italic, underline and strikethrough on a range of text. All four are set, so any that is left out is
      turned off.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      start_index: *start_index
      end_index: *end_index
      bold: { type: boolean, default: false, description: Make it bold. }
      italic: { type: boolean, default: false, description: Make it italic. }
      underline: { type: boolean, default: false, description: Underline it. }
      strikethrough: { type: boolean, default: false, description: Cross it out. }
      tab_id: *tab_id
    body:
      requests:
        - updateTextStyle:
            range:
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
              tabId: "{{params.tab_id}}"
            textStyle:
              bold: "{{params.bold}}"
              italic: "{{params.italic}}"
              underline: "{{params.underline}}"
              strikethrough: "{{params.strikethrough}}"
            fields: "bold,italic,underline,strikethrough"
    result: { documentId: string }

  set_font:
    description: Changes the typeface and size of a range of text. For headings, prefer set_paragraph_style.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      start_index: *start_index
      end_index: *end_index
      font_family: { type: string, required: true, description: "A font's name, such as Georgia." }
      font_size: { type: number, required: true, minimum: 1, description: The size in points. }
      tab_id: *tab_id
    body:
      requests:
        - updateTextStyle:
            range:
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
              tabId: "{{params.tab_id}}"
            textStyle:
              weightedFontFamily: { fontFamily: "{{params.font_family}}" }
              fontSize: { magnitude: "{{params.font_size}}", unit: PT }
            fields: "weightedFontFamily,fontSize"
    result: { documentId: string }

  link_text:
    description: Turns a range of existing text into a hyperlink.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      start_index: *start_index
      end_index: *end_index
      url: { type: string, required: true, description: The address that it opens. }
      tab_id: *tab_id
    body:
      requests:
        - updateTextStyle:
            range:
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
              tabId: "{{params.tab_id}}"
            textStyle: { link: { url: "{{params.url}}" } }
            fields: link
    result: { documentId: string }

  set_paragraph_style:
    description: >-
      Makes the paragraphs that a range touches into a title, headings or normal text. Headings form the document's
      outline.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      start_index: *start_index
      end_index: *end_index
      style:
        type: string
        required: true
        enum: [NORMAL_TEXT, TITLE, SUBTITLE, HEADING_1, HEADING_2, HEADING_3, HEADING_4, HEADING_5, HEADING_6]
        description: The style to apply.
      tab_id: *tab_id
    body:
      requests:
        - updateParagraphStyle:
            range:
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
              tabId: "{{params.tab_id}}"
            paragraphStyle: { namedStyleType: "{{params.style}}" }
            fields: namedStyleType
    result: { documentId: string }

  align_paragraphs:
    description: Centers, justifies or aligns to one side the paragraphs within a range.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      start_index: *start_index
      end_index: *end_index
      alignment:
        type: string
        required: true
        enum: [START, CENTER, END, JUSTIFIED]
        description: In left-to-right text, START is the left and END the right.
      tab_id: *tab_id
    body:
      requests:
        - updateParagraphStyle:
            range:
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
              tabId: "{{params.tab_id}}"
            paragraphStyle: { alignment: "{{params.alignment}}" }
            fields: alignment
    result: { documentId: string }

  create_list:
    description: >-
      Turns existing paragraphs into a bulleted, numbered or checkbox list. Tab characters at the start of a paragraph
      nest it.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      start_index: *start_index
      end_index: *end_index
      preset:
        type: string
        default: BULLET_DISC_CIRCLE_SQUARE
        enum: [BULLET_DISC_CIRCLE_SQUARE, NUMBERED_DECIMAL_ALPHA_ROMAN, NUMBERED_DECIMAL_NESTED, BULLET_CHECKBOX]
        description: The markers to use.
      tab_id: *tab_id
    body:
      requests:
        - createParagraphBullets:
            range:
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
              tabId: "{{params.tab_id}}"
            bulletPreset: "{{params.preset}}"
    result: { documentId: string }

  remove_bullets:
    description: Takes the bullets or numbers off list items, keeping their text and indentation.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      start_index: *start_index
      end_index: *end_index
      tab_id: *tab_id
    body:
      requests:
        - deleteParagraphBullets:
            range:
              startIndex: "{{params.start_index}}"
              endIndex: "{{params.end_index}}"
              tabId: "{{params.tab_id}}"
    result: { documentId: string }

  # Tables, images and layout

  insert_table:
    description: >-
      Inserts an empty table. To fill it, get the cells' indexes from get_document and use insert_text, from the last
      cell to the first.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      rows: { type: integer, required: true, minimum: 1, description: How many rows. }
      columns: { type: integer, required: true, minimum: 1, description: How many columns. }
      index: *index
      tab_id: *tab_id
    body:
      requests:
        - insertTable:
            rows: "{{params.rows}}"
            columns: "{{params.columns}}"
            location: { index: "{{params.index}}", tabId: "{{params.tab_id}}" }
    result: { documentId: string }

  insert_table_row:
    description: Adds an empty row below or above a given row of a table in a document.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      table_index: &table_index
        type: integer
        required: true
        minimum: 1
        description: The table's startIndex, from get_document.
      row: &row { type: integer, required: true, minimum: 0, description: "The row, counted from 0." }
      below: { type: boolean, default: true, description: "Put the new row below that one. If false, it goes above." }
      tab_id: *tab_id
    body:
      requests:
        - insertTableRow:
            tableCellLocation:
              tableStartLocation: { index: "{{params.table_index}}", tabId: "{{params.tab_id}}" }
              rowIndex: "{{params.row}}"
              columnIndex: 0
            insertBelow: "{{params.below}}"
    result: { documentId: string }

  insert_table_column:
    description: Widens a document's table with an empty column to the right or left of an existing one.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      table_index: *table_index
      column: { type: integer, required: true, minimum: 0, description: "The column, counted from 0." }
      right:
        type: boolean
        default: true
        description: Put the new column to the right of that one. If false, it goes to the left.
      tab_id: *tab_id
    body:
      requests:
        - insertTableColumn:
            tableCellLocation:
              tableStartLocation: { index: "{{params.table_index}}", tabId: "{{params.tab_id}}" }
              rowIndex: 0
              columnIndex: "{{params.column}}"
            insertRight: "{{params.right}}"
    result: { documentId: string }

  delete_table_row:
    description: Deletes one row of a document's table with its content. Deleting the only row removes the table.
    class: destructive
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      table_index: *table_index
      row: *row
      tab_id: *tab_id
    body:
      requests:
        - deleteTableRow:
            tableCellLocation:
              tableStartLocation: { index: "{{params.table_index}}", tabId: "{{params.tab_id}}" }
              rowIndex: "{{params.row}}"
              columnIndex: 0
    result: { documentId: string }

  insert_image:
    description: Places a PNG, JPEG or GIF in a document. Google fetches it from a public address and keeps a copy.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      url: { type: string, required: true, description: The image's public address. }
      index: *index
      width: { type: number, minimum: 1, description: The width in points. The height follows in proportion. }
      tab_id: *tab_id
    body:
      requests:
        - insertInlineImage:
            uri: "{{params.url}}"
            location: { index: "{{params.index}}", tabId: "{{params.tab_id}}" }
            objectSize: { width: { magnitude: "{{params.width}}", unit: PT } }
    select: replies.0.insertInlineImage
    result: { objectId: string }

  insert_page_break:
    description: Starts a new page at a position in the body, outside any table.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      index: *index
      tab_id: *tab_id
    body: { requests: [{ insertPageBreak: { location: { index: "{{params.index}}", tabId: "{{params.tab_id}}" } } }] }
    result: { documentId: string }

  create_header:
    description: >-
      Adds an empty header to the top of a document's pages, and fails if there is one. Write in it with append_text,
      giving headerId as segment_id.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
    body: { requests: [{ createHeader: { type: DEFAULT } }] }
    select: replies.0.createHeader
    result: { headerId: string }

  create_footer:
    description: >-
      Makes the footer that repeats at the bottom of each page, unless one exists. The footerId in the result is the
      segment_id for append_text.
    class: write
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
    body: { requests: [{ createFooter: { type: DEFAULT } }] }
    select: replies.0.createFooter
    result: { footerId: string }

  batch_update:
    description: >-
      Applies raw Docs API requests in order, all or none, for many edits at once or for what no other tool does, such
      as colors, footnotes or margins. They can delete content, so prefer a specific tool.
    class: destructive
    scopes: *documents_scope
    request: POST /v1/documents/{{params.document_id}}:batchUpdate
    arguments:
      document_id: *document_id
      requests:
        type: array
        items: object
        required: true
        description: Request objects of the Docs API, each with one key, such as updateTextStyle or createFootnote.
      revision_id:
        type: string
        as: writeControl.requiredRevisionId
        description: The revisionId from get_document, to fail if the document has changed since.
    result: { documentId: string, replies: [any] }
