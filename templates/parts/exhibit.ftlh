<#import "/parts/table.ftlh" as table>
<#-- A table or a chart, under its own heading. -->
<#macro section exhibit>
<#local h = exhibit.group?has_content?then("h3", "h2")>
<section id="${exhibit.id}" class="exhibit">
<${h}>${exhibit.title}</${h}>
<p class="intro">${exhibit.intro}</p>
<#if exhibit.svg??>
${exhibit.svg}
<#else>
<@table.block exhibit/>
</#if>
</section>
</#macro>
