<#import "/parts/table.ftlh" as table>
<#-- A table or a chart, under its own heading. -->
<#macro section exhibit>
<section id="${exhibit.id}" class="exhibit">
<h2>${exhibit.title}</h2>
<p class="intro">${exhibit.intro}</p>
<#if exhibit.svg??>
${exhibit.svg}
<#else>
<@table.block exhibit/>
</#if>
</section>
</#macro>
